package sparkunaccent.kernel.loops

import java.nio.charset.StandardCharsets.UTF_8
import java.util.Arrays

import sparkunaccent.kernel.bytes.{Memory, Output, Piece, ShortResult, Utf8}
import sparkunaccent.kernel.tables.{Kind, SegmentMemo, Tables}

/** The slow loop. It writes any text a segment at a time, and teaches the tables as it goes. */
private[kernel] class Segments(tables: Tables) {
  private val key = new Array[Byte](Piece.Room)

  /** Returns whether the text changes. */
  def write(base: AnyRef, start: Long, end: Long, output: Output): Boolean = {
    var changed = false
    var at = start
    while (at < end) {
      val next = tables.boundaries.segmentEnd(base, at, end)
      changed |= writeOne(base, at, (next - at).toInt, output)
      at = next
    }
    changed
  }

  private def writeOne(base: AnyRef, start: Long, length: Int, output: Output): Boolean = {
    val first = Utf8.decodeAt(base, start, start + length)
    val loneKind = if (Utf8.length(first) == length) tables.codePoints.kind(first) else Kind.Unknown
    output.reserve(ShortResult.MaxLength.toLong)
    val out = output.endAddress
    if (loneKind == Kind.Plain) {
      output.append(base, start, length)
      false
    } else if (loneKind == Kind.Changes) {
      output.endAt(out + tables.codePoints.block(first).put(first, output.buffer, out))
      true
    } else {
      val known = entry(base, start, length)
      if (known.long == null) output.endAt(out + known.put(output.buffer, out))
      else output.append(known.long, Memory.arrayStart, known.long.length)
      known.changes
    }
  }

  /** The memo reads whole words, so the segment's start is copied to `key` first. */
  private def entry(base: AnyRef, start: Long, length: Int): SegmentMemo.Entry = {
    Piece.copy(base, start, Math.min(length, Piece.MaxSize), key)
    val known = tables.memo.find(key, Memory.arrayStart, length.toLong)
    if (known != null) known
    else {
      val segment = Memory.toArray(base, start, length)
      val result = resultOf(segment)
      tables.memo.add(
        key,
        Memory.arrayStart,
        length.toLong,
        result,
        !Arrays.equals(segment, result)
      )
    }
  }

  /** The bytes are well-formed, or are one broken byte. */
  private def resultOf(segment: Array[Byte]): Array[Byte] =
    if (segment.length == 1 && segment(0) < 0)
      tables.rule.brokenByte.fold(segment)(char => Array(char.toByte))
    else tables.rule(new String(segment, UTF_8)).getBytes(UTF_8)
}
