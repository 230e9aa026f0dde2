package sparkunaccent.kernel.loops

import sparkunaccent.kernel.bytes.{Memory, Output, Piece, Utf8}
import sparkunaccent.kernel.tables.{CommonKinds, Kind, Tables}

/** Writes a piece whose segments the table and the memo already know. */
private[kernel] final class Splicer(tables: Tables) {
  private val table = tables.codePoints
  private val memo = tables.memo
  private val boundaries = tables.boundaries

  /**
   * Returns an `Outcome`. The bytes from before the `AsciiMap` lie `rawShift` further on.
   *
   * Plainly: as `Segments.write`, but give up at a segment that is new or has a long result. What
   * stays is copied a run at a time. A code point is written as if nothing joined it. If something
   * does, the whole segment's result goes over that.
   */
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
    // From `copied` on, the byte at an address goes to that address plus `shift`.
    var copied = start
    var shift = output.endAddress - start
    var segment = start
    var segmentOut = 0L
    var changed = false
    var mask = suspects
    while (mask != 0) {
      val at = start + Piece.first(mask)
      val word = Memory.word(bytes, at)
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
            codePoint = Utf8.decode(Memory.word(bytes, at + rawShift))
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
          changed = true
        } else if (kind == Kind.Plain) segment = at
        else {
          if (!Kind.joins(kind)) segment = at
          else if (at > copied && Memory.byte(bytes, at - 1) >= 0) segment = at - 1
          // ASCII that is not in the mask never joins.
          if (Kind.looksAhead(kind) || start + Piece.first(mask) == next) {
            next = boundaries.segmentEndAfter(kind, bytes, next + rawShift, end + rawShift)
            next -= rawShift
            mask = Piece.dropBefore(mask, next - start)
          }
          val known = memo.find(bytes, segment + rawShift, next - segment)
          if (known == null || known.long != null) return Outcome.GaveUp
          if (stopAtChange && known.changes) return Outcome.Changed
          if (segment >= copied) segmentOut = segment + shift
          Piece.copyRun(bytes, copied, buffer, copied + shift, segment - copied)
          shift = segmentOut + known.put(buffer, segmentOut) - next
          copied = next
          segment = next
          changed |= known.changes
        }
      }
    }
    Piece.copyRun(bytes, copied, buffer, copied + shift, end - copied)
    output.endAt(end + shift)
    Outcome.of(changed)
  }
}
