package sparkunaccent.kernel

import java.nio.ByteOrder

import org.apache.spark.unsafe.Platform

/** UTF-8 in words: eight bytes in a Long, the first byte lowest. */
private[kernel] object Utf8 {
  final val HighBits = 0x8080808080808080L
  final val Broken = -1

  def arrayStart: Long = Platform.BYTE_ARRAY_OFFSET.toLong

  def copy(base: AnyRef, start: Long, length: Int): Array[Byte] = {
    val bytes = new Array[Byte](length)
    Platform.copyMemory(base, start, bytes, arrayStart, length.toLong)
    bytes
  }

  /** Eight bytes, with no bounds check. */
  def word(base: AnyRef, at: Long): Long = littleEndian(Platform.getLong(base, at))

  /**
   * The bytes from `at` up to `end`, at most eight, padded with zeros.
   *
   * It never reads past `end`: it reads the eight bytes that stop there, and shifts. They must
   * exist. For a short string in an array they do, if only in the array's header.
   */
  def wordBefore(base: AnyRef, at: Long, end: Long): Long = {
    val beyond = Math.max((at - end).toInt + 8, 0)
    word(base, at - beyond) >>> (beyond << 3) & ((at - end) >> 63)
  }

  /** `count` is less than eight. */
  def firstBytes(word: Long, count: Long): Long = word & ((1L << (count << 3)) - 1)

  def byteAt(base: AnyRef, at: Long): Int = Platform.getByte(base, at).toInt

  /** As `decode`. It reads nothing outside of `at` to `end`. */
  def decodeAt(base: AnyRef, at: Long, end: Long): Int =
    if (end - at >= 8) decode(word(base, at))
    else {
      var bytes = 0L
      var index = Math.min(end - at, 4L)
      while (index > 0) {
        index -= 1
        bytes = bytes << 8 | byteAt(base, at + index) & 0xff
      }
      decode(bytes)
    }

  def isContinuation(base: AnyRef, at: Long): Boolean = byteAt(base, at) < -0x40

  /** Whether one of the three bytes before `end` leads more bytes than are left. It reads eight. */
  def isCutOff(base: AnyRef, end: Long): Boolean =
    ((word(base, end - 8) >>> 40 & 0xc0e0f0) + 0x402010 & 0x1010100) != 0

  /** The number of continuation bytes in a row that end at `at`, up to seven. It reads eight. */
  def continuationsUpTo(base: AnyRef, at: Long): Int = {
    val bytes = word(base, at - 7)
    java.lang.Long.numberOfLeadingZeros((~bytes | bytes << 1) & HighBits | 1) >>> 3
  }

  /** Writes all eight bytes, with no bounds check. */
  def putWord(buffer: Array[Byte], at: Long, word: Long): Unit =
    Platform.putLong(buffer, at, littleEndian(word))

  private def littleEndian(word: Long): Long =
    if (isLittleEndian) word else java.lang.Long.reverseBytes(word)

  private def isLittleEndian: Boolean = ByteOrder.nativeOrder eq ByteOrder.LITTLE_ENDIAN

  /** The first eight bytes from `start`, as a word. */
  def pack(bytes: Array[Byte], start: Int): Long =
    wordBefore(bytes, arrayStart + start, arrayStart + bytes.length)

  def isShapedAsTwo(word: Long): Boolean = (word & 0xc0e0) == 0x80c0

  private def startsWithTwo(word: Long): Boolean = isShapedAsTwo(word) && (word & 0x1e) != 0

  /** The product has the two fields side by side. */
  def decodeTwo(word: Long): Int = (word.toInt & 0x3f1f) * 0x4001 >>> 8 & 0x7ff

  def isShapedAsThree(word: Long): Boolean = (word & 0xc0c0f0) == 0x8080e0

  /** Bits 0 and 27 of the mask stand for the overlong forms and the surrogates. */
  private def startsWithThree(word: Long): Boolean =
    isShapedAsThree(word) && ((0x08000001 >>> (decodeThree(word) >>> 11)) & 1) == 0

  def decodeThree(word: Long): Int =
    (word.toInt & 0x0f) << 12 | (word.toInt >>> 2) & 0xfc0 | (word.toInt >>> 16) & 0x3f

  /** The first code point. Overlong, surrogate, too large and cut-off sequences are `Broken`. */
  def decode(word: Long): Int =
    if ((word & 0x80) == 0) word.toInt & 0x7f
    else if (startsWithTwo(word)) decodeTwo(word)
    else if (startsWithThree(word)) decodeThree(word)
    else if ((word & 0xc0c0c0f8L) == 0x808080f0L) {
      val codePoint =
        (word.toInt & 0x07) << 18 | (word.toInt << 4) & 0x3f000 | decodeThree(word >>> 8) & 0xfff
      if (codePoint >= 0x10000 && codePoint <= 0x10ffff) codePoint else Broken
    } else Broken

  /** In bytes. A broken byte counts as one. */
  def length(codePoint: Int): Int =
    if (codePoint < 0x80) 1 else if (codePoint < 0x800) 2 else if (codePoint < 0x10000) 3 else 4
}
