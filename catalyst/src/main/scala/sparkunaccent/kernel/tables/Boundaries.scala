package sparkunaccent.kernel.tables

import sparkunaccent.kernel.bytes.{Memory, Piece, Utf8}

/** Finds where text may be cut. */
private[kernel] final class Boundaries(table: CodePointTable) {
  private val asciiStandsAlone = (0 until 0x80).forall(ascii => Kind.standsAlone(table.kind(ascii)))

  /**
   * The end of the segment that has a code point of `lastKind` just before `from`. This is the one
   * definition of a segment: it takes in each code point that joins, and after one that looks
   * ahead also the next that does not. A broken byte is a segment of its own.
   */
  def segmentEndAfter(lastKind: Int, base: AnyRef, from: Long, end: Long): Long = {
    var at = from
    var looksAhead = Kind.looksAhead(lastKind)
    while (at < end && lastKind != Kind.Broken) {
      val codePoint = Utf8.decodeAt(base, at, end)
      val kind = table.kind(codePoint)
      if (Kind.joins(kind)) looksAhead |= Kind.looksAhead(kind)
      else if (looksAhead && kind != Kind.Broken) looksAhead = Kind.looksAhead(kind)
      else return at
      at += Utf8.length(codePoint)
    }
    at
  }

  /** The end of the segment that starts at `start`. */
  def segmentEnd(base: AnyRef, start: Long, end: Long): Long = {
    val first = Utf8.decodeAt(base, start, end)
    segmentEndAfter(table.kind(first), base, start + Utf8.length(first), end)
  }

  /** A segment's end within `Piece.MaxSize` bytes of `start`, or else the first one after that. */
  def pieceEnd(base: AnyRef, start: Long, end: Long): Long = {
    val limit = start + Piece.MaxSize
    if (limit >= end) end
    else if (asciiStandsAlone && (Memory.byte(base, limit - 1) | Memory.byte(base, limit)) >= 0)
      limit
    else searchBack(limit, base, start, end)
  }

  /** From a code point that does not join, the segment ends where it would if it started there. */
  private def searchBack(limit: Long, base: AnyRef, start: Long, end: Long): Long = {
    // An end past the limit is of no use, so there is no need to walk that far.
    val horizon = Math.min(end, limit + Utf8.MaxLength)
    var at = limit - 1
    while (at > start) {
      if (!Utf8.isContinuation(Memory.byte(base, at))) {
        val codePoint = Utf8.decodeAt(base, at, end)
        val kind = table.kind(codePoint)
        if (!Kind.joins(kind)) {
          val found = segmentEndAfter(kind, base, at + Utf8.length(codePoint), horizon)
          if (found <= limit) return found
        }
      }
      at -= 1
    }
    at = start
    while (at < limit) at = segmentEnd(base, at, end)
    at
  }
}
