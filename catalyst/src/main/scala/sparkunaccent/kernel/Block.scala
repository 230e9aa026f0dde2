package sparkunaccent.kernel

import java.lang.ref.WeakReference
import java.util.{Arrays, WeakHashMap}

/** Part of a `CodePointTable`. The field is final, so a thread that sees a block sees its words. */
private[kernel] final class Block private (val words: Array[Long]) {
  override def hashCode: Int = Arrays.hashCode(words)

  override def equals(other: Any): Boolean = other match {
    case block: Block => Arrays.equals(words, block.words)
    case _ => false
  }
}

private[kernel] object Block {
  private val inUse = new WeakHashMap[Block, WeakReference[Block]]

  /** Most blocks are alike, within a rule and between rules. Sharing keeps the tables small. */
  def shared(words: Array[Long]): Block = synchronized {
    val block = new Block(words)
    Option(inUse.get(block)).flatMap(reference => Option(reference.get)).getOrElse {
      inUse.put(block, new WeakReference(block))
      block
    }
  }
}
