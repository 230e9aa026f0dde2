package sparkunaccent.kernel.tables

import java.util.Arrays

import sparkunaccent.kernel.bytes.{Memory, ShortResult, Word}

/**
 * The kinds of `Size` code points, and the results of those of `Kind.Changes`: a head and a tail
 * for each, or only a head if all are short enough for that.
 *
 * The fields are final and never change, so a thread that sees a block sees all of it.
 */
private[kernel] final class Block private (
    private val kinds: Array[Byte],
    private val results: Array[Long]
) {
  def kind(codePoint: Int): Int = kinds(codePoint & (Block.Size - 1)).toInt

  /** As `ShortResult.put`. */
  def put(codePoint: Int, buffer: Array[Byte], out: Long): Long = {
    val words = results.length >>> Block.Bits
    val index = ((codePoint & (Block.Size - 1)) * words).toLong
    val tail = Memory.element(results, index + words - 1)
    ShortResult.put(Memory.element(results, index), tail, buffer, out)
  }

  override def hashCode: Int = Arrays.hashCode(kinds) ^ Arrays.hashCode(results)

  override def equals(other: Any): Boolean = other match {
    case block: Block => Arrays.equals(kinds, block.kinds) && Arrays.equals(results, block.results)
    case _ => false
  }
}

private[kernel] object Block {
  final val Bits = 6
  final val Size = 1 << Bits

  private val inUse = new WeakCache[Block, Block]

  /**
   * Most blocks are alike, within a rule and between rules. Sharing buys no time but memory: all of
   * Unicode through six rules takes 11 MB, and 73 MB without it.
   */
  def shared(kinds: Array[Byte], results: Array[Array[Byte]]): Block = {
    val changing = kinds.indices.filter(kinds(_) == Kind.Changes)
    val words = if (changing.forall(results(_).length < Word.Size)) 1 else 2
    val packed = new Array[Long](Size * words)
    for (offset <- changing) {
      packed(offset * words + words - 1) = ShortResult.tail(results(offset))
      packed(offset * words) = ShortResult.head(results(offset))
    }
    val block = new Block(kinds, packed)
    inUse(block)(block)
  }
}
