package sparkunaccent.kernel

import org.apache.spark.unsafe.Platform

/**
 * Writes a piece in which each code point beyond ASCII has two bytes and is a segment of its own,
 * as in most Latin, Greek and Cyrillic text.
 *
 * Its table has a word for each: the result, a byte of `Outcome`, and a byte of length. Zero means
 * to give up. A word is written whole on a 64-bit JVM, so it is safe to race for.
 */
private[kernel] object Letters {
  private final val MaxResult = 6

  def allocate(): Array[Long] = new Array[Long](0x800)

  def add(letters: Array[Long], codePoint: Int, kind: Int, result: Array[Byte]): Unit =
    if (Utf8.length(codePoint) == 2 && Kind.standsAlone(kind) && result.length <= MaxResult)
      letters(codePoint) =
        result.length.toLong << 56 | Outcome.of(kind != Kind.Plain).toLong << 48 |
          Utf8.pack(result, 0)

  /** Returns an `Outcome`. */
  def write(
      letters: Array[Long],
      bytes: Array[Byte],
      start: Long,
      end: Long,
      suspects: Long,
      output: Output
  ): Int = {
    val buffer = output.buffer
    var out = output.endAddress
    var copied = start
    var seen = 0L
    var mask = suspects
    while (mask != 0) {
      val at = start + Piece.first(mask)
      val word = Utf8.word(bytes, at)
      if (!Utf8.isShapedAsTwo(word)) return Outcome.GaveUp
      val address = Platform.LONG_ARRAY_OFFSET + (Utf8.decodeTwo(word).toLong << 3)
      val letter = Platform.getLong(letters, address)
      if (letter == 0) return Outcome.GaveUp
      if (at > copied) {
        Piece.copyRun(bytes, copied, buffer, out, at - copied)
        out += at - copied
      }
      Utf8.putWord(buffer, out, letter)
      out += letter >>> 56
      seen |= letter
      copied = at + 2
      mask = Piece.dropTwo(mask)
    }
    Piece.copyRun(bytes, copied, buffer, out, end - copied)
    output.endAt(out + end - copied)
    (seen >>> 48).toInt & Outcome.Changed
  }
}
