package sparkunaccent.kernel.bytes

import java.lang.Long.numberOfTrailingZeros

/**
 * A short row, or a part of a long one, with a mask that has a bit for each byte beyond ASCII.
 *
 * The hot loops go from bit to bit. They never visit ASCII, and so need no branch on where it
 * starts and stops, which could not be predicted.
 */
private[kernel] object Piece {

  /** The most whole words whose mask, with a bit for the end, fits in a Long. */
  final val MaxSize = 7 * Word.Size

  /** This much is handled whatever the size, so that most names take the same branch. */
  final val Short = 3 * Word.Size

  /**
   * How far past its end a piece may be read or written. An empty run is handled as `Short` bytes,
   * and one just over `Short` as `MaxSize` bytes.
   */
  final val Padding = if (Short > MaxSize - Short) Short else MaxSize - Short

  /** What a buffer needs for a piece. */
  final val Room = MaxSize + Padding

  /** Not if its last character is cut off: the bytes that follow might seem to complete it. */
  def canReadInPlace(base: AnyRef, end: Long): Boolean = base match {
    case bytes: Array[Byte] =>
      end + Padding <= Memory.arrayStart + bytes.length && end >= Memory.arrayStart + Word.Size &&
      !Utf8.endsCutOff(Memory.word(bytes, end - Word.Size))
    case _ => false
  }

  /** Copies a piece to the start of `target`, with a zero after it. It reads nothing else. */
  def copy(base: AnyRef, start: Long, size: Int, target: Array[Byte]): Unit = {
    // A half that would pass the end is read from further back, and the surplus is shifted out.
    def half(offset: Int): Long = {
      val from = Math.min(offset, size - 4)
      Memory.halfWord(base, start + from) >>> ((offset - from) << 3)
    }
    def copyWord(offset: Int): Unit =
      Memory.putWord(target, Memory.arrayStart + offset, half(offset) | half(offset + 4) << 32)

    if (size < Short && size >= 4) {
      copyWord(0)
      copyWord(8)
      copyWord(16)
    } else {
      Memory.copy(base, start, target, Memory.arrayStart, size.toLong)
      target(size) = 0
    }
  }

  /** As `Memory.copy` for at most `MaxSize` bytes, but it copies up to `Padding` too many. */
  def copyRun(source: Array[Byte], from: Long, target: Array[Byte], to: Long, count: Long): Unit = {
    def copyWord(offset: Int): Unit =
      Memory.putWord(target, to + offset, Memory.word(source, from + offset))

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

  /** Multiplying by this moves the high bits of a word's eight bytes into its top byte. */
  private final val Gather = 0x2040810204081L

  /** Plainly: the sum of `1L << i` for each `i` below `size` whose byte is beyond ASCII. */
  def mask(bytes: Array[Byte], start: Long, size: Int): Long = {
    def from(offset: Int): Long =
      (Memory.word(bytes, start + offset) & Utf8.HighBits) * Gather >>> 56 << offset
    var all = from(0) | from(8) | from(16)
    if (size > Short) all |= from(24) | from(32) | from(40) | from(48)
    all & ((1L << size) - 1)
  }

  def hasAscii(mask: Long, size: Int): Boolean = mask + 1 != 1L << size

  def first(mask: Long): Long = numberOfTrailingZeros(mask).toLong

  def dropTwo(mask: Long): Long = mask & fromFirst(mask) << 2

  def dropThree(mask: Long): Long = mask & fromFirst(mask) << 3

  def dropBefore(mask: Long, offset: Long): Long = mask & -1L << offset

  /** Every bit from the lowest one that is set. */
  private def fromFirst(mask: Long): Long = mask | -mask
}
