package sparkunaccent.kernel.loops

import sparkunaccent.kernel.bytes.{Memory, Output, Piece, ShortResult}
import sparkunaccent.kernel.tables.{AsciiMap, Tables}

/**
 * Gives a piece to the cheapest loop that can deal with it: `QuickCheck`, `Letters`, `Splicer`, or
 * at last `Segments`.
 */
private[kernel] final class PieceWriter(val tables: Tables, segments: Segments, output: Output) {
  private val kinds = tables.codePoints.commonKinds
  private val letters = tables.codePoints.letters
  private val ascii = tables.ascii
  private val mapsAscii = ascii != null
  private val splicer = new Splicer(tables)

  /** For a piece that cannot be read in place, or that the `AsciiMap` changes. */
  private val copy = new Array[Byte](2 * Piece.Room)

  /** A column's rows are mostly alike, so after one that changed, the quick check would fail. */
  private var lastPieceChanged = false

  /** Returns an `Outcome`. Unless that is `Skipped`, it first writes the `skipped` bytes before. */
  def write(base: AnyRef, start: Long, size: Int, skipped: Int, stopAtChange: Boolean): Int = {
    var bytes = copy
    var from = Memory.arrayStart
    if (Piece.canReadInPlace(base, start + size)) {
      bytes = base.asInstanceOf[Array[Byte]]
      from = start
    } else Piece.copy(base, start, size, bytes)

    var mask = Piece.mask(bytes, from, size)
    // How far the original bytes lie behind the mapped ones. It is zero if no ASCII has changed.
    var rawShift = 0L
    if (mapsAscii && Piece.hasAscii(mask, size) && ascii(bytes, from, size, copy)) {
      bytes = copy
      from = Memory.arrayStart
      rawShift = AsciiMap.RawShift
      if (ascii.hasSpecial) mask = Piece.mask(bytes, from, size)
    }

    if (mask != 0 && !lastPieceChanged) mask = QuickCheck.suspects(kinds, bytes, from, mask)
    if ((mask | rawShift) == 0) Outcome.Skipped
    else {
      if (skipped > 0) output.append(base, start - skipped, skipped)
      val end = from + size
      output.reserve(PieceWriter.MaxResult)
      var outcome = Letters.write(letters, bytes, from, end, mask, rawShift, output)
      if (outcome == Outcome.GaveUp)
        outcome = splicer.write(bytes, from, end, mask, rawShift, output, stopAtChange)
      if (outcome == Outcome.GaveUp)
        outcome = Outcome.of(segments.write(bytes, from + rawShift, end + rawShift, output))
      lastPieceChanged = outcome == Outcome.Changed && !stopAtChange
      if (rawShift != 0) Outcome.Changed else outcome
    }
  }

  /** As `write`, for whole segments that are longer than a piece may be. */
  def writeOversized(base: AnyRef, start: Long, size: Int, skipped: Int): Int = {
    output.append(base, start - skipped, skipped)
    Outcome.of(segments.write(base, start, start + size, output))
  }
}

private[kernel] object PieceWriter {

  /** The room that the fast loops need and do not check: each byte may become a short result. */
  final val MaxResult = Piece.MaxSize.toLong * ShortResult.MaxLength
}
