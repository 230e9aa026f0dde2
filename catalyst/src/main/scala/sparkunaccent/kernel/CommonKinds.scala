package sparkunaccent.kernel

import org.apache.spark.unsafe.Platform

/**
 * A flat array with the `Kind` of each learned code point of two or three bytes, found by those
 * bytes with no decoding. Bytes that are not well-formed find `Kind.Unknown`.
 *
 * A kind is one byte, which is safe to race for: a thread that still sees `Unknown` only takes a
 * slower way.
 */
private[kernel] object CommonKinds {
  private final val Threes = 0x10000

  def allocate(): Array[Byte] = new Array[Byte](2 * Threes)

  def add(kinds: Array[Byte], encoded: Array[Byte], kind: Int): Unit = {
    val word = Utf8.pack(encoded, 0)
    if (encoded.length == 2) kinds(word.toInt) = kind.toByte
    else if (encoded.length == 3) kinds(Threes + indexOfThree(word).toInt) = kind.toByte
  }

  def ofTwo(kinds: Array[Byte], word: Long): Int =
    Platform.getByte(kinds, Utf8.arrayStart + (word & 0xffff)).toInt

  def ofThree(kinds: Array[Byte], word: Long): Int =
    if (!Utf8.isShapedAsThree(word)) Kind.Unknown
    else Platform.getByte(kinds, Utf8.arrayStart + Threes + indexOfThree(word)).toInt

  /** The lead byte's four bits go where the other two bytes have only their `10`. */
  private def indexOfThree(word: Long): Long =
    (word >>> 8 & 0xffff) ^ ((word & 0xf) * 0x1040 & 0xc0c0)
}
