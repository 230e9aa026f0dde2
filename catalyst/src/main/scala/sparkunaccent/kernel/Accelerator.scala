package sparkunaccent.kernel

import java.nio.charset.StandardCharsets.UTF_8
import java.util.Arrays

import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.text.Rule

/**
 * Applies a rule from UTF-8 bytes to UTF-8 bytes. It knows no Unicode: it learns from the rule.
 *
 * ASCII goes eight bytes at a time. Any other code point that starts a segment is answered by the
 * table. One that goes on a segment is answered by the memo, which may take back bytes already
 * written. Only a segment too long for the memo goes to the rule each time.
 *
 * One instance serves all threads. Get it from [[Accelerators]].
 */
final class Accelerator private[kernel] (rule: Rule) {
  private val table = new CodePointTable(rule)
  private val ascii = new AsciiMap(table)
  private val brokenByteAnswer =
    rule.brokenByte.fold(Answer.keep(1))(char => Answer.replace(0, Array(char.toByte)))

  @volatile private var currentMemo = new SegmentMemo(SegmentMemo.FirstSlotBits)

  /** The input itself if the rule changes nothing in it, else fresh bytes. */
  def apply(text: UTF8String): UTF8String =
    if (isUnchangedAscii(text)) text
    else {
      val output = Output.ofThisThread
      try if (write(text, output, stopAtChange = false)) output.take() else text
      finally output.reset()
    }

  /** Exact for the normal forms, where a later character never undoes a change. */
  def changes(text: UTF8String): Boolean =
    !isUnchangedAscii(text) && {
      val output = Output.ofThisThread
      try write(text, output, stopAtChange = true)
      finally output.reset()
    }

  private def isUnchangedAscii(input: UTF8String): Boolean =
    input.numBytes == 0 || ascii.changesNothing && {
      val text = Utf8.readable(input)
      Utf8.isAscii(text.getBaseObject, text.getBaseOffset, text.getBaseOffset + text.numBytes)
    }

  /**
   * Writes the result to `output`, and returns whether any step changed the text.
   *
   * This is the hot loop. It is one method so that its state stays in registers.
   */
  private[kernel] def write(input: UTF8String, output: Output, stopAtChange: Boolean): Boolean = {
    val text = Utf8.readable(input)
    val base = text.getBaseObject
    var at = text.getBaseOffset
    val end = at + text.numBytes
    var buffer = output.buffer
    var out = output.end
    var memo = currentMemo
    var segment = SegmentMemo.Empty
    var segmentAt = at
    var lookingAhead = 0L
    var changes = 0L
    val stopOn = if (stopAtChange) -1L else 0L

    while (at < end && (changes & stopOn) == 0) {
      if (out > buffer.length - Output.Slack) {
        output.end = out
        output.reserve(Math.min(end - at, 1L << 10))
        buffer = output.buffer
        out = output.end
      }
      var word = Utf8.word(base, at, end)
      var atCodePoint = true

      if ((word & 0x80 | lookingAhead) == 0) {
        val replaced = ascii(word)
        val simple = java.lang.Long.numberOfTrailingZeros(replaced & Utf8.HighBits) >>> 3
        val run = Math.min(simple, (end - at).toInt)
        if (run > 0) {
          val runBits = word << 64 - run * 8
          Utf8.putWord(buffer, out, replaced)
          changes |= runBits ^ replaced << 64 - run * 8
          out += run
          at += run
          segment = (runBits >>> 56).toInt
          segmentAt = at - 1
          atCodePoint = simple < 8 && at < end
          if (atCodePoint) word = Utf8.word(base, at, end)
        }
      }

      if (atCodePoint) {
        val decoded = Utf8.decode(word)
        val codePoint = decoded >> 3
        var next = at + (decoded & 7)
        var answer = 0L
        if (decoded == Utf8.Broken) {
          answer = brokenByteAnswer
          next = at + 1
          segment = SegmentMemo.Empty
          segmentAt = next
          lookingAhead = 0
        } else {
          answer = table.answer(codePoint)
          if ((answer & Answer.Joins | lookingAhead) == 0) {
            segment = codePoint
            segmentAt = at
            lookingAhead = answer & Answer.LooksAhead
            if ((answer & Answer.Oversized) != 0) {
              output.end = out
              table.appendOversized(codePoint, answer, output)
              buffer = output.buffer
              out = output.end
            }
          } else {
            lookingAhead = Accelerator.stillLookingAhead(lookingAhead, answer)
            var slot = memo.find(segment, codePoint)
            if (slot < 0) slot = learnStep(memo, segment, codePoint, base, segmentAt, at)
            answer = if (slot < 0) Answer.Oversized else memo.answer(slot)
            segment = SegmentMemo.stateAfter(slot)
            out -= Answer.rewind(answer)
            if (answer == Answer.Oversized) {
              next = segmentEnd(base, next, end, lookingAhead)
              output.end = out
              answer = rewriteSegment(base, segmentAt, at, next, output)
              buffer = output.buffer
              out = output.end
              memo = currentMemo
              lookingAhead = 0
            }
          }
        }
        Utf8.putWord(buffer, out, Answer.bytes(answer, word))
        out += Answer.length(answer)
        changes |= ~answer & Answer.Keeps
        at = next
      }
    }
    output.end = out
    changes != 0
  }

  /** Asks the rule what `codePoint` does to the segment before `at`. Returns the slot, if any. */
  private def learnStep(
      memo: SegmentMemo,
      segment: Int,
      codePoint: Int,
      base: AnyRef,
      segmentAt: Long,
      at: Long
  ): Int =
    if (at - segmentAt > Accelerator.MaxMemoizedBytes) -1
    else {
      val soFar = Utf8.string(base, segmentAt, at)
      val added = Character.toString(codePoint)
      val before = resultOf(soFar)
      val after = resultOf(soFar + added)
      val mismatch = Arrays.mismatch(before, after)
      val shared = if (mismatch < 0) after.length else mismatch
      val appended = Arrays.copyOfRange(after, shared, after.length)
      val answer =
        if (shared == before.length && Arrays.equals(appended, added.getBytes(UTF_8)))
          Answer.keep(appended.length)
        else Answer.replace(before.length - shared, appended)
      val slot = memo.add(segment, codePoint, answer)
      if (slot < 0 && (currentMemo eq memo)) currentMemo = memo.successor
      slot
    }

  private def segmentEnd(base: AnyRef, from: Long, end: Long, wasLookingAhead: Long): Long = {
    var at = from
    var lookingAhead = wasLookingAhead
    var goesOn = true
    while (goesOn && at < end) {
      val decoded = Utf8.decode(Utf8.word(base, at, end))
      goesOn = decoded != Utf8.Broken && {
        val answer = table.answer(decoded >> 3)
        val joins = (answer & Answer.Joins | lookingAhead) != 0
        lookingAhead = Accelerator.stillLookingAhead(lookingAhead, answer)
        joins
      }
      if (goesOn) at += decoded & 7
    }
    at
  }

  /**
   * Replaces what was written for the segment up to `at` with the rule's result for all of it.
   * Returns an answer that appends nothing and says whether the segment was kept.
   */
  private def rewriteSegment(
      base: AnyRef,
      start: Long,
      at: Long,
      end: Long,
      output: Output
  ): Long = {
    val whole = Utf8.string(base, start, end)
    val result = rule(whole)
    output.end -= resultOf(Utf8.string(base, start, at)).length
    output.append(result.getBytes(UTF_8))
    if (result == whole) Answer.keep(0) else 0L
  }

  private def resultOf(text: String): Array[Byte] = rule(text).getBytes(UTF_8)
}

private object Accelerator {
  final val MaxMemoizedBytes = 32

  /** Looking ahead passes over the code points that join a segment anyway. */
  def stillLookingAhead(lookingAhead: Long, answer: Long): Long =
    (lookingAhead & answer << 1 | answer) & Answer.LooksAhead
}
