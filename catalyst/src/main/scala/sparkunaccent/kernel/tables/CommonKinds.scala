package sparkunaccent.kernel.tables

import sparkunaccent.kernel.bytes.{Memory, Utf8, Word}

/**
 * A flat array with the `Kind` of each learned code point of two or three bytes, found by those
 * bytes with no decoding. Bytes that are not well-formed find `Kind.Unknown`.
 *
 * A kind is one byte, which is safe to race for: a thread that still sees `Unknown` only takes a
 * slower way.
 */
private[kernel] object CommonKinds {

  /** Either half of the array has an index of two bytes. */
  private final val Threes = 1 << 16

  def allocate(): Array[Byte] = new Array[Byte](2 * Threes)

  def add(kinds: Array[Byte], encoded: Array[Byte], kind: Int): Unit = {
    val word = Word.of(encoded, 0)
    if (encoded.length == 2) kinds(word.toInt) = kind.toByte
    else if (encoded.length == 3) kinds(Threes + indexOfThree(word).toInt) = kind.toByte
  }

  def ofTwo(kinds: Array[Byte], word: Long): Int =
    Memory.byte(kinds, Memory.arrayStart + (word & 0xffff))

  def ofThree(kinds: Array[Byte], word: Long): Int =
    if (!Utf8.isShapedAsThree(word)) Kind.Unknown
    else Memory.byte(kinds, Memory.arrayStart + Threes + indexOfThree(word))

  /**
   * The last two bytes, with the lead byte's four bits mixed in where those have only their `10`.
   * Times 2^12 + 2^6 puts its upper two bits on bits 14 and 15, and its lower two on 6 and 7.
   */
  private def indexOfThree(word: Long): Long =
    (word >>> 8 & 0xffff) ^ ((word & 0xf) * 0x1040 & 0xc0c0)
}
