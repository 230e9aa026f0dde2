package sparkunaccent.kernel

import java.nio.charset.StandardCharsets.UTF_8
import java.util.Arrays

import sparkunaccent.text.Rule

/** Answers for segments of more than one code point: short ones from a memo, long ones by rule. */
private[kernel] final class Segments(rule: Rule, table: CodePointTable) {
  private val memo = new SegmentMemo

  /** What the code point from `at` to `next` does to the result of the segment before it. */
  def step(base: AnyRef, segmentAt: Long, at: Long, next: Long): Long = {
    val known = memo.answer(base, segmentAt, next)
    if (known != SegmentMemo.Unknown) known else learnStep(base, segmentAt, at, next)
  }

  /** Where the segment that has come as far as `from` ends. */
  def findEnd(base: AnyRef, from: Long, end: Long, wasLookingAhead: Int): Long = {
    var at = from
    var lookingAhead = wasLookingAhead
    while (at < end) {
      val codePoint = Utf8.decode(Utf8.word(base, at, end))
      if (codePoint == Utf8.Broken) return at
      val answer = table.answer(codePoint)
      if ((answer & Answer.Joins) == 0 && lookingAhead == 0) return at
      lookingAhead = Answer.looksAheadAfter(answer, lookingAhead)
      at += Utf8.length(codePoint)
    }
    at
  }

  /**
   * Replaces what was written for the segment up to `at` with the rule's result for all of it.
   * Returns an answer that appends nothing and says whether the segment was kept.
   */
  def rewriteWhole(base: AnyRef, start: Long, at: Long, end: Long, output: Output): Long = {
    val whole = Utf8.string(base, start, end)
    val result = rule(whole)
    output.end -= resultOf(Utf8.string(base, start, at)).length
    output.append(result.getBytes(UTF_8))
    if (result == whole) Answer.keep(0) else 0L
  }

  private def learnStep(base: AnyRef, segmentAt: Long, at: Long, next: Long): Long =
    if (next - segmentAt > SegmentMemo.MaxBytes) Answer.Oversized.toLong
    else {
      val soFar = Utf8.string(base, segmentAt, at)
      val added = Utf8.string(base, at, next)
      val before = resultOf(soFar)
      val after = resultOf(soFar + added)
      val mismatch = Arrays.mismatch(before, after)
      val shared = if (mismatch < 0) after.length else mismatch
      val appended = Arrays.copyOfRange(after, shared, after.length)
      val answer =
        if (shared == before.length && Arrays.equals(appended, added.getBytes(UTF_8)))
          Answer.keep(appended.length)
        else Answer.replace(before.length - shared, appended)
      memo.add(base, segmentAt, next, answer)
      answer
    }

  private def resultOf(text: String): Array[Byte] = rule(text).getBytes(UTF_8)
}
