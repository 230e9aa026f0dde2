package sparkunaccent.kernel

import java.nio.charset.StandardCharsets.UTF_8
import java.util.Arrays

import sparkunaccent.text.Rule

/** Writes any text, a segment at a time. It teaches the table and the memo as it goes. */
private[kernel] final class Segments(
    rule: Rule,
    table: CodePointTable,
    memo: SegmentMemo,
    boundaries: Boundaries
) {

  /** Returns an `Outcome`, and never gives up. */
  def write(base: AnyRef, start: Long, end: Long, output: Output): Int = {
    var outcome = Outcome.Kept
    var at = start
    while (at < end) {
      val next = boundaries.segmentEnd(base, at, end)
      outcome |= writeOne(base, at, (next - at).toInt, output)
      at = next
    }
    outcome
  }

  private def writeOne(base: AnyRef, start: Long, length: Int, output: Output): Int = {
    val first = Utf8.decodeAt(base, start, start + length)
    val loneKind = if (Utf8.length(first) == length) table.kind(first) else Kind.Unknown
    if (loneKind == Kind.Plain) {
      output.append(base, start, length)
      Outcome.Kept
    } else if (loneKind == Kind.Changes) {
      output.reserve(Block.MaxResult.toLong)
      output.end += table.block(first).put(first, output.buffer, output.endAddress).toInt
      Outcome.Changed
    } else {
      val key = output.segmentBuffer
      Piece.copy(base, start, Math.min(length, Piece.MaxSize), key)
      // The splicer comes to a segment's end one code point at a time, and asks at each.
      var part = Utf8.length(first)
      while (part < length && length <= SegmentMemo.MaxSegment) {
        entry(base, start, part, key)
        part += Utf8.length(Utf8.decodeAt(base, start + part, start + length))
      }
      val whole = entry(base, start, length, key)
      whole.appendTo(output)
      whole.outcome & Outcome.Changed
    }
  }

  /** `key` starts with the same bytes, in an array that the memo may read. */
  private def entry(base: AnyRef, start: Long, length: Int, key: Array[Byte]): SegmentMemo.Entry = {
    val known = memo.find(key, Utf8.arrayStart, length.toLong)
    if (known != null) known
    else {
      val segment = Utf8.copy(base, start, length)
      val result = resultOf(segment)
      val outcome = Outcome.of(!Arrays.equals(segment, result))
      memo.add(key, Utf8.arrayStart, length.toLong, result, outcome)
    }
  }

  /** The bytes are well-formed, or are one broken byte. */
  private def resultOf(segment: Array[Byte]): Array[Byte] =
    if (segment.length == 1 && segment(0) < 0)
      rule.brokenByte.fold(segment)(char => Array(char.toByte))
    else rule(new String(segment, UTF_8)).getBytes(UTF_8)
}
