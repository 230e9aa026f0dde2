package sparkunaccent.kernel

import sparkunaccent.text.Rule

/**
 * Gives a piece to the cheapest loop that can deal with it: `QuickCheck`, `Letters`, `Splicer`, or
 * at last `Segments`.
 *
 * They are apart because the JIT keeps a loop in registers only while it is small and calls nothing.
 */
private[kernel] final class PieceWriter(rule: Rule, table: CodePointTable, boundaries: Boundaries) {
  private val kinds = table.commonKinds
  private val letters = table.letters
  private val ascii = AsciiMap.of(table)
  private val mapsAscii = ascii != null
  private val memo = new SegmentMemo
  private val splicer = new Splicer(table, memo)
  private val segments = new Segments(rule, table, memo, boundaries)

  /** Returns an `Outcome`. Unless that is `Skipped`, it first writes the `skipped` bytes before. */
  def write(
      base: AnyRef,
      start: Long,
      size: Int,
      skipped: Int,
      output: Output,
      stopAtChange: Boolean
  ): Int = {
    var bytes = output.pieceBuffer
    var from = Utf8.arrayStart
    if (Piece.canReadInPlace(base, start + size)) {
      bytes = base.asInstanceOf[Array[Byte]]
      from = start
    } else Piece.copy(base, start, size, bytes)

    var mask = Piece.mask(bytes, from, size)
    val isMapped =
      mapsAscii && Piece.hasAscii(mask, size) && ascii(bytes, from, size, output.pieceBuffer)
    if (isMapped) {
      bytes = output.pieceBuffer
      from = Utf8.arrayStart
      if (ascii.hasSpecial) mask = Piece.mask(bytes, from, size)
    }

    // A column's rows are mostly alike, and a check that fails is wasted.
    if (mask != 0 && !output.lastPieceChanged) mask = QuickCheck.suspects(kinds, bytes, from, mask)
    if (mask == 0 && !isMapped) Outcome.Skipped
    else {
      if (skipped > 0) output.append(base, start - skipped, skipped)
      output.reserve(Splicer.Room)
      var outcome = Letters.write(letters, bytes, from, from + size, mask, output)
      if (outcome == Outcome.GaveUp)
        outcome = writeBeyondLetters(bytes, from, size, mask, isMapped, output, stopAtChange)
      output.lastPieceChanged = outcome == Outcome.Changed && !stopAtChange
      outcome | Outcome.of(isMapped)
    }
  }

  private def writeBeyondLetters(
      bytes: Array[Byte],
      start: Long,
      size: Int,
      suspects: Long,
      isMapped: Boolean,
      output: Output,
      stopAtChange: Boolean
  ): Int = {
    val rawShift = if (isMapped) AsciiMap.RawShift else 0L
    val outcome =
      splicer.write(bytes, start, start + size, suspects, rawShift, output, stopAtChange)
    if (outcome < Outcome.GaveUp) outcome
    else segments.write(bytes, start + rawShift, start + rawShift + size, output)
  }

  /** As `write`, for whole segments that are longer than a piece may be. */
  def writeOversized(base: AnyRef, start: Long, size: Int, skipped: Int, output: Output): Int = {
    output.append(base, start - skipped, skipped)
    segments.write(base, start, start + size, output)
  }
}
