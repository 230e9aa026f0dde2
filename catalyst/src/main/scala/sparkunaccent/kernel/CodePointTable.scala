package sparkunaccent.kernel

import java.nio.charset.StandardCharsets.UTF_8

import scala.collection.mutable.ArrayBuffer

import sparkunaccent.text.Rule

/**
 * A rule's answer for each code point on its own, learned 64 code points at a time on first use.
 *
 * A block holds 64 answers, then the length and the words of each result that is `Oversized`.
 * Blocks never change, so threads may race for a cold one with no lock.
 */
private[kernel] final class CodePointTable(rule: Rule, quickCheck: QuickCheck) {
  private val blocks = new Array[Block]((Character.MAX_CODE_POINT >> 6) + 1)

  def answer(codePoint: Int): Long = block(codePoint)(codePoint & 63)

  /** Appends the result that an `Oversized` answer stands for. */
  def appendOversized(codePoint: Int, answer: Long, output: Output): Unit = {
    val words = block(codePoint)
    val position = Answer.position(answer)
    output.append(words, position + 1, words(position).toInt)
  }

  private def block(codePoint: Int): Array[Long] = {
    val known = blocks(codePoint >>> 6)
    if (known != null) known.words else learnBlock(codePoint >>> 6).words
  }

  private def learnBlock(index: Int): Block = {
    val oversized = ArrayBuffer.empty[Long]
    val answers = Array.tabulate(64)(offset => learn(index << 6 | offset, oversized))
    val block = Block.shared(answers ++ oversized)
    blocks(index) = block
    block
  }

  private def learn(codePoint: Int, oversized: ArrayBuffer[Long]): Long = {
    val text = Character.toString(codePoint)
    val result = rule(text)
    val bytes = result.getBytes(UTF_8)
    val lookAhead = if (rule.looksAhead(codePoint)) Answer.LooksAhead else 0
    val startsSegment = rule.startsSegment(codePoint)
    if (result == text && lookAhead == 0)
      if (startsSegment) quickCheck.allowStarter(codePoint)
      else rule.passesThrough(codePoint).foreach(quickCheck.allowJoiner(codePoint, _))
    lookAhead | {
      if (!startsSegment) Answer.Joins.toLong
      else if (result == text) Answer.keep(bytes.length)
      else if (bytes.length <= Answer.MaxBytes) Answer.replace(0, bytes)
      else {
        val position = 64 + oversized.length
        oversized += bytes.length.toLong
        oversized ++= bytes.indices.by(8).map(Utf8.pack(bytes, _))
        Answer.oversizedAt(position)
      }
    }
  }
}
