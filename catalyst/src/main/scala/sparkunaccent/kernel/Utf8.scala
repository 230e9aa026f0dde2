package sparkunaccent.kernel

import java.nio.ByteOrder
import java.nio.charset.StandardCharsets.UTF_8

import org.apache.spark.unsafe.Platform

/** UTF-8 in words: eight bytes in a Long, the first byte lowest. */
private[kernel] object Utf8 {
  final val HighBits = 0x8080808080808080L
  final val Broken = -1

  def arrayStart: Long = Platform.BYTE_ARRAY_OFFSET.toLong

  /** Whether `word` may be used on a text. A short one off the heap must be copied first. */
  def isReadable(base: AnyRef, length: Int): Boolean = base != null || length >= 8

  def copy(base: AnyRef, start: Long, length: Int): Array[Byte] = {
    val bytes = new Array[Byte](length)
    Platform.copyMemory(base, start, bytes, arrayStart, length.toLong)
    bytes
  }

  /**
   * The bytes from `at` up to `end`, at most eight, padded with zeros. It is junk if `at >= end`.
   *
   * It never reads past `end`: it reads the eight bytes that stop there, and shifts. For a string
   * shorter than that, the first of them lie in the same array or in the array's header.
   */
  def word(base: AnyRef, at: Long, end: Long): Long = {
    val beyond = Math.max((at - end).toInt + 8, 0)
    littleEndian(Platform.getLong(base, at - beyond)) >>> (beyond << 3)
  }

  def twoBytes(base: AnyRef, at: Long): Int = {
    val native = Platform.getShort(base, at)
    (if (isLittleEndian) native else java.lang.Short.reverseBytes(native)) & 0xffff
  }

  /** Writes all eight bytes, with no bounds check. */
  def putWord(buffer: Array[Byte], index: Int, word: Long): Unit =
    Platform.putLong(buffer, arrayStart + index, littleEndian(word))

  private def littleEndian(word: Long): Long =
    if (isLittleEndian) word else java.lang.Long.reverseBytes(word)

  private def isLittleEndian: Boolean = ByteOrder.nativeOrder eq ByteOrder.LITTLE_ENDIAN

  /** The first eight bytes from `start`, as a word. */
  def pack(bytes: Array[Byte], start: Int): Long =
    if (start < bytes.length) word(bytes, arrayStart + start, arrayStart + bytes.length) else 0L

  /** How many bytes at the start are ASCII. */
  def asciiPrefix(base: AnyRef, start: Long, length: Int): Int = {
    def asciiAt(index: Int): Int =
      java.lang.Long.numberOfTrailingZeros(
        word(base, start + index, start + length) & HighBits
      ) >>> 3

    // Most names fit in two words, which are read with no branch on the length.
    val first = asciiAt(0)
    var count = first + (first >>> 3) * asciiAt(8)
    if (Math.min(count, length - 1) >= 16) {
      while (count < length - 8 && (Platform.getLong(base, start + count) & HighBits) == 0)
        count += 8
      count += asciiAt(count)
    }
    Math.min(count, length)
  }

  // The hot loops test for each length themselves. A length that a branch gives is predicted, while
  // one computed from the bytes would make every character wait for the one before.

  def startsWithTwo(word: Long): Boolean = (word & 0xc0e0) == 0x80c0 && (word & 0x1e) != 0

  def decodeTwo(word: Long): Int = (word.toInt & 0x1f) << 6 | (word.toInt >>> 8) & 0x3f

  /** Bits 0 and 27 of the mask stand for the overlong forms and the surrogates. */
  def startsWithThree(word: Long): Boolean =
    (word & 0xc0c0f0) == 0x8080e0 && ((0x08000001 >>> (decodeThree(word) >>> 11)) & 1) == 0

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

  /** The bytes must be well-formed. */
  def string(base: AnyRef, start: Long, end: Long): String =
    new String(copy(base, start, (end - start).toInt), UTF_8)
}
