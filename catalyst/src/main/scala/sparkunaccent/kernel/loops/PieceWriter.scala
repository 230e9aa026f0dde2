package sparkunaccent.kernel.loops

import sparkunaccent.kernel.{Memory, Output}
import sparkunaccent.kernel.bytes.{Piece, ShortResult}
import sparkunaccent.kernel.tables.{AsciiMap, Tables}

/**
 * Gives a piece to the cheapest loop that can deal with it: `QuickCheck`, `Letters`, `Splicer`, or
 * at last `Segments`.
 *
 * They are apart because the JIT keeps a loop in registers only while it is small.
 */
private[kernel] final class PieceWriter(tables: Tables, segments: Segments) {
  private val kinds = tables.codePoints.commonKinds
  private val letters = tables.codePoints.letters
  private val ascii = tables.ascii
  // The JIT will not inline even the accessor of `ascii` until the class AsciiMap is loaded.
  private val mapsAscii = ascii != null
  private val splicer = new Splicer(tables)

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
    var from = Memory.arrayStart
    if (Piece.canReadInPlace(base, start + size)) {
      bytes = base.asInstanceOf[Array[Byte]]
      from = start
    } else Piece.copy(base, start, size, bytes)

    var mask = Piece.mask(bytes, from, size)
    // Not zero just if ASCII has changed. A flag for that would take a register from `Letters`.
    var rawShift = 0L
    if (mapsAscii && Piece.hasAscii(mask, size) && ascii(bytes, from, size, output.pieceBuffer)) {
      bytes = output.pieceBuffer
      from = Memory.arrayStart
      rawShift = AsciiMap.RawShift
      if (ascii.hasSpecial) mask = Piece.mask(bytes, from, size)
    }

    // A column's rows are mostly alike, and a check that fails is wasted. Skipping it saves a
    // quarter of the time on Greek.
    if (mask != 0 && !output.lastPieceChanged) mask = QuickCheck.suspects(kinds, bytes, from, mask)
    if ((mask | rawShift) == 0) Outcome.Skipped
    else {
      if (skipped > 0) output.append(base, start - skipped, skipped)
      val end = from + size
      output.reserve(PieceWriter.MaxResult)
      var outcome = Outcome.GaveUp
      if (PieceWriter.triesLetters(output.piecesBeyondLetters))
        outcome = Letters.write(letters, bytes, from, end, mask, rawShift, output)
      if (outcome == Outcome.GaveUp)
        outcome = writeBeyondLetters(bytes, from, end, mask, rawShift, output, stopAtChange)
      else output.piecesBeyondLetters = 0
      output.lastPieceChanged = outcome == Outcome.Changed && !stopAtChange
      if (rawShift != 0) Outcome.Changed else outcome
    }
  }

  private def writeBeyondLetters(
      bytes: Array[Byte],
      start: Long,
      end: Long,
      suspects: Long,
      rawShift: Long,
      output: Output,
      stopAtChange: Boolean
  ): Int = {
    output.piecesBeyondLetters += 1
    val outcome = splicer.write(bytes, start, end, suspects, rawShift, output, stopAtChange)
    if (outcome != Outcome.GaveUp) outcome
    else Outcome.of(segments.write(bytes, start + rawShift, end + rawShift, output))
  }

  /** As `write`, for whole segments that are longer than a piece may be. */
  def writeOversized(base: AnyRef, start: Long, size: Int, skipped: Int, output: Output): Int = {
    output.append(base, start - skipped, skipped)
    Outcome.of(segments.write(base, start, start + size, output))
  }
}

private[kernel] object PieceWriter {

  /** The room that the fast loops need and do not check: each byte may become a short result. */
  final val MaxResult = Piece.MaxSize.toLong * ShortResult.MaxLength

  /**
   * After 24 pieces in a row that were beyond `Letters`, it sits out the next 1,000. That saves a
   * tenth of the time of NFC on decomposed names.
   */
  private def triesLetters(piecesBeyondLetters: Int): Boolean = (piecesBeyondLetters & 1023) < 24
}
