package sparkunaccent.kernel

import java.nio.ByteOrder
import java.nio.charset.StandardCharsets.UTF_8

import org.apache.spark.unsafe.Platform
import org.apache.spark.unsafe.types.UTF8String

/** UTF-8 in words: eight bytes in a Long, the first byte lowest. */
private[kernel] object Utf8 {
  final val HighBits = 0x8080808080808080L
  final val Broken = -1

  /** The text where `word` can read it: only a short string off the heap has to move. */
  def readable(text: UTF8String): UTF8String =
    if (text.getBaseObject == null && text.numBytes < 8) text.copy() else text

  /**
   * The bytes from `at` up to `end`, at most eight, padded with zeros. It needs `at < end`.
   *
   * It never reads past `end`: it reads the eight bytes that stop there, and shifts. For a string
   * shorter than that, the first of them lie in the same array or in the array's header.
   */
  def word(base: AnyRef, at: Long, end: Long): Long = {
    val beyond = Math.max((at - end).toInt + 8, 0)
    littleEndian(Platform.getLong(base, at - beyond)) >>> (beyond << 3)
  }

  /** Writes all eight bytes, with no bounds check. */
  def putWord(buffer: Array[Byte], index: Int, word: Long): Unit =
    Platform.putLong(buffer, Platform.BYTE_ARRAY_OFFSET.toLong + index, littleEndian(word))

  def littleEndian(word: Long): Long =
    if (ByteOrder.nativeOrder eq ByteOrder.LITTLE_ENDIAN) word
    else java.lang.Long.reverseBytes(word)

  /** Whether no byte has its high bit set. The text must not be empty. */
  def isAscii(base: AnyRef, start: Long, end: Long): Boolean = {
    // Most names fit in the first and last words, which are read without a branch on the length.
    var bits = word(base, start, end) | word(base, Math.max(start, end - 8), end)
    var at = start + 8
    while (at < end - 8 && (bits & HighBits) == 0) {
      bits |= Platform.getLong(base, at)
      at += 8
    }
    (bits & HighBits) == 0
  }

  /**
   * The code point that `word` starts with, shifted left by three, plus its length in bytes.
   * Overlong, surrogate, out-of-range and cut-off sequences are `Broken`.
   */
  def decode(word: Long): Int = {
    val bytes = word.toInt
    if ((bytes & 0xc0e0) == 0x80c0) {
      val codePoint = (bytes & 0x1f) << 6 | bytes >>> 8 & 0x3f
      if (codePoint >= 0x80) codePoint << 3 | 2 else Broken
    } else if ((bytes & 0xc0c0f0) == 0x8080e0) {
      val codePoint = (bytes & 0x0f) << 12 | bytes >>> 2 & 0xfc0 | bytes >>> 16 & 0x3f
      if (codePoint >= 0x800 && codePoint >>> 11 != 0x1b) codePoint << 3 | 3 else Broken
    } else decodeRare(bytes)
  }

  private def decodeRare(bytes: Int): Int =
    if ((bytes & 0x80) == 0) (bytes & 0x7f) << 3 | 1
    else if ((bytes & 0xc0c0c0f8) == 0x808080f0) {
      val codePoint =
        (bytes & 0x07) << 18 | bytes << 4 & 0x3f000 | bytes >>> 10 & 0xfc0 | bytes >>> 24 & 0x3f
      if (codePoint >= 0x10000 && codePoint <= 0x10ffff) codePoint << 3 | 4 else Broken
    } else Broken

  /** The bytes must be well-formed. */
  def string(base: AnyRef, start: Long, end: Long): String =
    new String(UTF8String.fromAddress(base, start, (end - start).toInt).getBytes, UTF_8)
}
