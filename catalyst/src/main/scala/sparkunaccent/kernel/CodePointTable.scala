package sparkunaccent.kernel

import java.nio.charset.StandardCharsets.UTF_8

import sparkunaccent.text.Rule

/**
 * What a rule does to each code point on its own, learned a `Block` at a time on first use.
 *
 * Blocks never change, so threads may race for a cold one with no lock.
 */
private[kernel] final class CodePointTable(rule: Rule) {
  private val blocks = new Array[Block]((Character.MAX_CODE_POINT >> 6) + 1)

  // The same again for the commonest code points, laid out flat for the hot loops.
  val commonKinds: Array[Byte] = CommonKinds.allocate()
  val letters: Array[Long] = Letters.allocate()

  def block(codePoint: Int): Block = {
    val known = knownBlock(codePoint)
    if (known != null) known else learn(codePoint & ~63)
  }

  def kind(codePoint: Int): Int =
    if (codePoint == Utf8.Broken) Kind.Broken else block(codePoint).kind(codePoint)

  /** It learns nothing, and may be null. */
  def knownBlock(codePoint: Int): Block = blocks(codePoint >>> 6)

  /** It learns nothing, and may be `Kind.Unknown`. */
  def knownKind(codePoint: Int): Int =
    if (codePoint == Utf8.Broken) Kind.Broken
    else {
      val known = knownBlock(codePoint)
      if (known == null) Kind.Unknown else known.kind(codePoint)
    }

  private def learn(first: Int): Block = {
    val kinds = new Array[Byte](64)
    val results = new Array[Array[Byte]](64)
    for (offset <- kinds.indices) {
      val codePoint = first + offset
      val text = Character.toString(codePoint)
      val result = rule(text)
      val bytes = result.getBytes(UTF_8)
      val kind = Kind.of(rule, codePoint, result == text, bytes.length <= Block.MaxResult)
      kinds(offset) = kind.toByte
      results(offset) = bytes
      CommonKinds.add(commonKinds, text.getBytes(UTF_8), kind)
      Letters.add(letters, codePoint, kind, bytes)
    }
    val block = Block.shared(kinds, results)
    blocks(first >>> 6) = block
    block
  }
}
