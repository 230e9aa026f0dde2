package sparkunaccent.kernel.loops

import sparkunaccent.kernel.bytes.{Memory, Output, Piece, Utf8}
import sparkunaccent.kernel.tables.Letter

/**
 * Writes a piece of letters that are segments of their own, and of accents that vanish: most
 * Latin, Greek, Cyrillic, Hebrew and Arabic text. It does less than `Splicer`, and is quicker.
 */
private[kernel] object Letters {

  /**
   * Returns an `Outcome`. The bytes from before the `AsciiMap` lie `rawShift` further on.
   *
   * Plainly: copy what is not in the mask, and write each other code point's `Letter`. Give up at
   * one that the code point before it does not allow.
   */
  def write(
      letters: Array[Long],
      bytes: Array[Byte],
      start: Long,
      end: Long,
      suspects: Long,
      rawShift: Long,
      output: Output
  ): Int = {
    val buffer = output.buffer
    var out = output.endAddress
    var at = start
    var latest = Letter.BeforeText
    // Its lowest bit is always that of the byte at `at`.
    var mask = suspects
    while (mask != 0) {
      val run = Piece.first(mask)
      if (run > 0) {
        Piece.copyRun(bytes, at, buffer, out, run)
        at += run
        out += run
        mask >>>= run
        // This byte is ASCII, unless the quick check has passed over it. Then no accent follows.
        latest = Letter.afterAscii(latest, letters, Memory.byte(bytes, at - 1 + rawShift))
      }
      // All the code points up to the next ASCII.
      do {
        val word = Memory.halfWord(bytes, at)
        var letter = 0L
        if (Utf8.isShapedAsTwo(word)) {
          letter = Letter.of(letters, Utf8.decodeTwo(word))
          at += 2
          mask >>>= 2
        } else if (Letter.startsWithThree(word)) {
          letter = Letter.of(letters, Utf8.decodeThree(word))
          at += 3
          mask >>>= 3
        }
        if (!Letter.allows(latest, letter)) return Outcome.GaveUp
        out += Letter.put(letter, buffer, out)
        latest = Letter.after(latest, letter)
      } while ((mask & 1) != 0)
    }
    Piece.copyRun(bytes, at, buffer, out, end - at)
    output.endAt(out + end - at)
    Outcome.of(Letter.changes(latest))
  }
}
