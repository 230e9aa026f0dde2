package sparkunaccent.kernel

import java.lang.Long.numberOfTrailingZeros

import org.apache.spark.unsafe.Platform

/**
 * A short row, or a part of a long one, with a mask that has a bit for each byte beyond ASCII.
 *
 * The hot loops go from bit to bit. They never visit ASCII, and so need no branch on where it
 * starts and stops, which could not be predicted.
 */
private[kernel] object Piece {
  final val MaxSize = 56

  /** Three words are handled whatever the size, so that most names take the same branch. */
  private final val Short = 24

  /** Words are read and written whole, up to this many bytes past the end. */
  final val Padding = 32

  /** What a buffer needs for a piece. */
  final val Room = MaxSize + Padding

  /** Not if its last character is cut off: the bytes that follow might seem to complete it. */
  def canReadInPlace(base: AnyRef, end: Long): Boolean = base match {
    case bytes: Array[Byte] =>
      end + Padding <= Utf8.arrayStart + bytes.length && !Utf8.isCutOff(bytes, end)
    case _ => false
  }

  /** Copies a piece to the start of `target`, with a zero after it. */
  def copy(base: AnyRef, start: Long, size: Int, target: Array[Byte]): Unit = {
    def copyWord(offset: Int): Unit =
      Utf8.putWord(
        target,
        Utf8.arrayStart + offset,
        Utf8.wordBefore(base, start + offset, start + size)
      )

    if (size < Short && base != null) {
      copyWord(0)
      copyWord(8)
      copyWord(16)
    } else {
      Platform.copyMemory(base, start, target, Utf8.arrayStart, size.toLong)
      target(size) = 0
    }
  }

  /** Copies at most `MaxSize` bytes in whole words: up to `Padding` too many, with no checks. */
  def copyRun(source: Array[Byte], from: Long, target: Array[Byte], to: Long, count: Long): Unit = {
    def copyWord(offset: Int): Unit =
      Utf8.putWord(target, to + offset, Utf8.word(source, from + offset))

    copyWord(0)
    copyWord(8)
    copyWord(16)
    if (count > Short) {
      copyWord(24)
      copyWord(32)
      copyWord(40)
      copyWord(48)
    }
  }

  def mask(bytes: Array[Byte], start: Long, size: Int): Long = {
    // The product has the eight high bits side by side in its top byte.
    def from(offset: Int): Long =
      (Utf8.word(bytes, start + offset) & Utf8.HighBits) * 0x2040810204081L >>> 56 << offset
    var all = from(0) | from(8) | from(16)
    if (size > Short) all |= from(24) | from(32) | from(40) | from(48)
    all & ((1L << size) - 1)
  }

  def hasAscii(mask: Long, size: Int): Boolean = mask + 1 != 1L << size

  def first(mask: Long): Long = numberOfTrailingZeros(mask).toLong

  def dropTwo(mask: Long): Long = dropOne(dropOne(mask))

  def dropThree(mask: Long): Long = dropOne(dropTwo(mask))

  def dropBefore(mask: Long, offset: Long): Long = mask & -1L << offset

  private def dropOne(mask: Long): Long = mask & (mask - 1)
}
