package sparkunaccent.kernel

import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.text.Rule

/**
 * Applies a rule from UTF-8 bytes to UTF-8 bytes. It knows no Unicode: it learns from the rule.
 *
 * A quick check passes over the start of a row that does not change, which is often all of it.
 * From there ASCII goes eight bytes at a time, a code point that starts a segment is answered by
 * the table, and one that goes on a segment is answered by `Segments`.
 *
 * One instance serves all threads. Get it from [[Accelerators]].
 */
final class Accelerator private[kernel] (rule: Rule) {
  private val quickCheck = new QuickCheck
  private val table = new CodePointTable(rule, quickCheck)
  private val ascii = new AsciiMap(table)
  private val segments = new Segments(rule, table)
  private val brokenByteAnswer =
    rule.brokenByte.fold(Answer.keep(1))(char => Answer.replace(0, Array(char.toByte)))

  def apply(text: UTF8String): UTF8String = Slice.toText(
    rewrite(text.getBaseObject, text.getBaseOffset, text.numBytes, Output.ofThisThread),
    text
  )

  def changes(text: UTF8String): Boolean =
    changes(text.getBaseObject, text.getBaseOffset, text.numBytes, Output.ofThisThread)

  /** The result for the text at this address, or null if the rule leaves it as it is. */
  def rewrite(base: AnyRef, start: Long, length: Int, output: Output): Slice =
    if (!Utf8.isReadable(base, length))
      rewrite(Utf8.copy(base, start, length), Utf8.arrayStart, length, output)
    else {
      val prefix = quickCheck.scan(base, start, length, ascii)
      if (QuickCheck.length(prefix) == length) null
      else
        try if (write(base, start, length, prefix, output, false)) output.take() else null
        finally output.reset()
    }

  /** Exact for the normal forms, where a later character never undoes a change. */
  def changes(base: AnyRef, start: Long, length: Int, output: Output): Boolean =
    if (!Utf8.isReadable(base, length))
      changes(Utf8.copy(base, start, length), Utf8.arrayStart, length, output)
    else {
      val prefix = quickCheck.scan(base, start, length, ascii)
      try QuickCheck.length(prefix) < length && write(base, start, length, prefix, output, true)
      finally output.reset()
    }

  /**
   * Writes the result to `output`, and returns whether any step changed the text.
   *
   * This is the hot loop. It is one method so that its state stays in registers.
   */
  private[kernel] def write(
      base: AnyRef,
      start: Long,
      length: Int,
      prefix: Long,
      output: Output,
      stopAtChange: Boolean
  ): Boolean = {
    val end = start + length
    output.appendPrefix(base, start, end, QuickCheck.length(prefix))
    var at = start + QuickCheck.length(prefix)
    var segmentAt = start + QuickCheck.lastSegment(prefix)
    var buffer = output.buffer
    var out = output.end
    var lookingAhead = 0
    var kept = Answer.Keeps
    val goOn = if (stopAtChange) 0 else 1

    while (at < end && (kept | goOn) != 0) {
      if (out > buffer.length - Output.Slack) {
        output.end = out
        output.reserve(Math.min(end - at, 1L << 10))
        buffer = output.buffer
        out = output.end
      }
      var word = Utf8.word(base, at, end)
      var atCodePoint = true

      if (((word.toInt & 0x80) | lookingAhead) == 0) {
        val replaced = ascii(word)
        val stops = replaced & Utf8.HighBits
        Utf8.putWord(buffer, out, replaced)
        if (!ascii.changesNothing) kept &= (java.lang.Long.bitCount(replaced ^ word) - 1) >> 31
        if (stops == 0) {
          at += 8
          out += 8
          segmentAt = at - 1
          atCodePoint = false
        } else if ((stops & 0x80) == 0) {
          val run = java.lang.Long.numberOfTrailingZeros(stops) >>> 3
          at += run
          out += run
          segmentAt = at - 1
          atCodePoint = at < end
          word = Utf8.word(base, at, end)
        }
      }

      if (atCodePoint) {
        var answer = 0L
        var next = at
        if (Utf8.startsWithTwo(word)) {
          answer = table.answer(Utf8.decodeTwo(word))
          next += 2
        } else if (Utf8.startsWithThree(word)) {
          answer = table.answer(Utf8.decodeThree(word))
          next += 3
        } else {
          val codePoint = Utf8.decode(word)
          next += Utf8.length(codePoint)
          if (codePoint != Utf8.Broken) answer = table.answer(codePoint)
          else {
            answer = brokenByteAnswer
            lookingAhead = 0
            at = next // The next segment must not take this byte in.
          }
        }

        val flags = answer.toInt & (Answer.Joins | Answer.LooksAhead | Answer.Oversized)
        if ((flags | lookingAhead) == 0) segmentAt = at
        else {
          val joins = ((flags & Answer.Joins) | lookingAhead) != 0
          lookingAhead = Answer.looksAheadAfter(answer, lookingAhead)
          if (joins) {
            answer = segments.step(base, segmentAt, at, next)
            out -= Answer.rewind(answer)
          } else segmentAt = at

          if ((answer & Answer.Oversized) != 0) {
            output.end = out
            if (joins) {
              next = segments.findEnd(base, next, end, lookingAhead)
              answer = segments.rewriteWhole(base, segmentAt, at, next, output)
              lookingAhead = 0
            } else table.appendOversized(Utf8.decode(word), answer, output)
            buffer = output.buffer
            out = output.end
          }
        }
        Utf8.putWord(buffer, out, Answer.bytes(answer, word))
        out += Answer.length(answer)
        kept &= answer.toInt
        at = next
      }
    }
    // The last word of ASCII may have taken both positions past the end.
    output.end = out - Math.max((at - end).toInt, 0)
    kept == 0
  }
}
