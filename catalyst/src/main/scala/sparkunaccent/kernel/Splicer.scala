package sparkunaccent.kernel

/**
 * Writes a piece whose segments the table and the memo already know: it copies what stays, and
 * puts in their results. It calls nothing that the JIT cannot inline.
 */
private[kernel] final class Splicer(table: CodePointTable, memo: SegmentMemo) {

  /** Returns an `Outcome`. The bytes from before the `AsciiMap` lie `rawShift` further on. */
  def write(
      bytes: Array[Byte],
      start: Long,
      end: Long,
      suspects: Long,
      rawShift: Long,
      output: Output,
      stopAtChange: Boolean
  ): Int = {
    val kinds = table.commonKinds
    val buffer = output.buffer
    val stopsAt = Outcome.GaveUp | Outcome.of(stopAtChange)
    // From `copied` on, the byte at an address goes to that address plus `shift`.
    var copied = start
    var shift = output.endAddress - start
    var segment = start
    var segmentOut = 0L
    var outcome = Outcome.Kept
    var mask = suspects
    while (mask != 0) {
      val at = start + Piece.first(mask)
      val word = Utf8.word(bytes, at)
      var kind = CommonKinds.ofTwo(kinds, word)
      if (kind == Kind.Plain) {
        segment = at
        mask = Piece.dropTwo(mask)
      } else {
        // A length that a branch gives is predicted. A computed one would have to be waited for.
        var codePoint = 0
        var next = 0L
        if (kind != Kind.Unknown) {
          codePoint = Utf8.decodeTwo(word)
          next = at + 2
          mask = Piece.dropTwo(mask)
        } else {
          kind = CommonKinds.ofThree(kinds, word)
          if (kind != Kind.Unknown) {
            codePoint = Utf8.decodeThree(word)
            next = at + 3
            mask = Piece.dropThree(mask)
          } else {
            codePoint = Utf8.decode(Utf8.word(bytes, at + rawShift))
            kind = table.knownKind(codePoint)
            if (kind == Kind.Unknown) return Outcome.GaveUp
            next = at + Utf8.length(codePoint)
            mask = Piece.dropBefore(mask, next - start)
          }
        }

        if (kind == Kind.Changes) {
          val block = table.knownBlock(codePoint)
          if (block == null) return Outcome.GaveUp
          if (at > copied) Piece.copyRun(bytes, copied, buffer, copied + shift, at - copied)
          segment = at
          segmentOut = at + shift
          shift = segmentOut + block.put(codePoint, buffer, segmentOut) - next
          copied = next
          outcome = Outcome.Changed
        } else if (kind == Kind.Plain) segment = at
        else {
          if (!Kind.joins(kind)) segment = at
          else if (Utf8.byteAt(bytes, at - 1) >= 0 && at > copied) segment = at - 1
          if (Kind.looksAhead(kind) && next < end) {
            val following = Utf8.decode(Utf8.word(bytes, next + rawShift))
            if (!Kind.standsAlone(table.knownKind(following))) return Outcome.GaveUp
            next += Utf8.length(following)
            mask = Piece.dropBefore(mask, next - start)
          }
          val known = memo.find(bytes, segment + rawShift, next - segment)
          if (known == null) return Outcome.GaveUp
          if ((known.outcome & stopsAt) != 0) return known.outcome
          // If a part of this segment has been written, the result goes over it.
          if (segment >= copied) segmentOut = segment + shift
          Piece.copyRun(bytes, copied, buffer, copied + shift, segment - copied)
          known.put(buffer, segmentOut)
          shift = segmentOut + known.length - next
          copied = next
          outcome |= known.outcome
          if (kind == Kind.Broken) segment = next
        }
      }
    }
    Piece.copyRun(bytes, copied, buffer, copied + shift, end - copied)
    output.endAt(end + shift)
    outcome
  }
}

private[kernel] object Splicer {
  private final val MaxGrowth = 16

  /** The output must have room for this many bytes, since the loop does not check. */
  final val Room = Piece.MaxSize.toLong * MaxGrowth

  def canWrite(segmentLength: Long, resultLength: Int): Boolean =
    resultLength <= Math.min(segmentLength * MaxGrowth, Piece.MaxSize.toLong)
}
