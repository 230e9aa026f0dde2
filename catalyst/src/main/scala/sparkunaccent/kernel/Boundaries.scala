package sparkunaccent.kernel

/** Finds where text may be cut. A broken byte is a segment of its own. */
private[kernel] final class Boundaries(table: CodePointTable) {
  private val asciiStandsAlone = (0 until 0x80).forall(ascii => Kind.standsAlone(table.kind(ascii)))

  /** The end of the segment that starts at `start`. */
  def segmentEnd(base: AnyRef, start: Long, end: Long): Long = {
    var at = start
    var looksAhead = false
    while (at < end) {
      val codePoint = Utf8.decodeAt(base, at, end)
      if (codePoint == Utf8.Broken) return Math.max(at, start + 1)
      val kind = table.kind(codePoint)
      if (at > start && !Kind.joins(kind) && !looksAhead) return at
      looksAhead = Kind.looksAhead(kind) || looksAhead && Kind.joins(kind)
      at += Utf8.length(codePoint)
    }
    end
  }

  /** A segment's end within `Piece.MaxSize` bytes of `start`, or else the first one after that. */
  def pieceEnd(base: AnyRef, start: Long, end: Long): Long = {
    val limit = start + Piece.MaxSize
    if (limit >= end) end
    else if (asciiStandsAlone && (Utf8.byteAt(base, limit - 1) | Utf8.byteAt(base, limit)) >= 0)
      limit
    else searchFrom(limit, base, start, end)
  }

  private def searchFrom(limit: Long, base: AnyRef, start: Long, end: Long): Long = {
    // A start of a segment is sure once the one before it is reached with no looking ahead.
    var candidate = start
    var at = limit
    while (at >= start + 8) {
      at -= Utf8.continuationsUpTo(base, at)
      val kind = table.kind(Utf8.decodeAt(base, at, end))
      if (Kind.looksAhead(kind)) candidate = start
      if (!Kind.joins(kind) && !Utf8.isContinuation(base, at)) {
        if (candidate > start) return candidate
        candidate = at
      }
      at -= 1
    }
    candidate = start
    while (candidate < limit) candidate = segmentEnd(base, candidate, end)
    candidate
  }
}
