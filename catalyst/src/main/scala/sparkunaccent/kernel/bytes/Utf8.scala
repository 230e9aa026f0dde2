package sparkunaccent.kernel.bytes

/**
 * Decodes UTF-8 from words. The first byte is lowest, so a constant reads from right to left.
 *
 * {{{
 * bytes   first     second    third     fourth
 * 2       110xxxxx  10xxxxxx
 * 3       1110xxxx  10xxxxxx  10xxxxxx
 * 4       11110xxx  10xxxxxx  10xxxxxx  10xxxxxx
 * }}}
 */
private[sparkunaccent] object Utf8 {
  final val HighBits = 0x8080808080808080L
  final val Broken = -1
  final val MaxLength = 4

  /** In bytes. A broken byte counts as one. */
  def length(codePoint: Int): Int =
    if (codePoint < 0x80) 1 else if (codePoint < 0x800) 2 else if (codePoint < 0x10000) 3 else 4

  def isContinuation(byte: Int): Boolean = (byte & 0xc0) == 0x80

  /** Whether the fixed bits above are there. The form may still be overlong. */
  def isShapedAsTwo(word: Long): Boolean = (word & 0xc0e0) == 0x80c0

  def isShapedAsThree(word: Long): Boolean = (word & 0xc0c0f0) == 0x8080e0

  /** The product has the first byte's x bits at its top, and the second's just below them. */
  def decodeTwo(word: Long): Int = (word.toInt & 0x3f1f) * 0x8002001 >>> 21

  def decodeThree(word: Long): Int =
    (word.toInt & 0x0f) << 12 | (word.toInt >>> 2) & 0xfc0 | (word.toInt >>> 16) & 0x3f

  /** The first code point. Overlong, surrogate, too large and cut-off sequences are `Broken`. */
  def decode(word: Long): Int =
    if ((word & 0x80) == 0) word.toInt & 0x7f
    else if (isShapedAsTwo(word)) checked(decodeTwo(word), 2)
    else if (isShapedAsThree(word)) checked(decodeThree(word), 3)
    else if ((word & 0xc0c0c0f8L) == 0x808080f0L) checked(decodeFour(word), 4)
    else Broken

  private def decodeFour(word: Long): Int =
    (word.toInt & 0x07) << 18 | (word.toInt << 4) & 0x3f000 | decodeThree(word >>> 8) & 0xfff

  /** `codePoint` if UTF-8 spells it in this many bytes, two or more, and else `Broken`. */
  private def checked(codePoint: Int, bytes: Int): Int =
    if (length(codePoint) == bytes && isScalar(codePoint)) codePoint else Broken

  private def isScalar(codePoint: Int): Boolean =
    codePoint <= Character.MAX_CODE_POINT && (codePoint & ~0x7ff) != Character.MIN_SURROGATE

  /** Writes a code point, and returns its length. */
  def encode(codePoint: Int, target: Array[Byte], at: Int): Int = {
    val size = length(codePoint)
    val lead = if (size == 1) 0 else 0xff00 >> size
    target(at) = (lead | codePoint >> 6 * (size - 1)).toByte
    for (index <- 1 until size)
      target(at + index) = (0x80 | codePoint >> 6 * (size - 1 - index) & 0x3f).toByte
    size
  }

  /** As `decode`. It reads nothing outside of `at` to `end`. */
  def decodeAt(base: AnyRef, at: Long, end: Long): Int =
    decode(if (end - at >= MaxLength) Memory.halfWord(base, at) else Word.read(base, at, end))

  /**
   * Whether one of the last three bytes of a word leads more bytes than are left: F0 or more in
   * the first of them, E0 in the second, C0 in the third. Adding 100 less that limit to each
   * carries into the lowest bit of the next, which the mask has cleared.
   */
  def endsCutOff(word: Long): Boolean = ((word >>> 40 & 0xc0e0f0) + 0x402010 & 0x1010100) != 0
}
