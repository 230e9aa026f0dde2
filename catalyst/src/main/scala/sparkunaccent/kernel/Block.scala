package sparkunaccent.kernel

import java.lang.ref.WeakReference
import java.util.{Arrays, WeakHashMap}

/**
 * The kinds of 64 code points, and the results of those of `Kind.Changes`.
 *
 * The fields are final and never change, so a thread that sees a block sees all of it.
 */
private[kernel] final class Block private (
    private val kinds: Array[Byte],
    private val results: Array[Byte]
) {
  def kind(codePoint: Int): Int = kinds(codePoint & 63).toInt

  /** Writes 16 bytes that start with the result, and returns its length. */
  def put(codePoint: Int, buffer: Array[Byte], out: Long): Long = {
    val width = results.length >>> 6
    val at = Utf8.arrayStart + (codePoint & 63) * width
    val tail = Utf8.word(results, at + width - 8)
    Utf8.putWord(buffer, out, Utf8.word(results, at))
    Utf8.putWord(buffer, out + 8, tail)
    tail >>> 56
  }

  override def hashCode: Int = Arrays.hashCode(kinds) ^ Arrays.hashCode(results)

  override def equals(other: Any): Boolean = other match {
    case block: Block => Arrays.equals(kinds, block.kinds) && Arrays.equals(results, block.results)
    case _ => false
  }
}

private[kernel] object Block {

  /** A result has one word or two, and their last byte holds its length. */
  final val MaxResult = 15

  private val inUse = new WeakHashMap[Block, WeakReference[Block]]

  /** Most blocks are alike, within a rule and between rules. Sharing keeps the tables small. */
  def shared(kinds: Array[Byte], results: Array[Array[Byte]]): Block = {
    val changing = kinds.indices.filter(kinds(_) == Kind.Changes)
    val width = if (changing.forall(results(_).length < 8)) 8 else 16
    val packed = new Array[Byte](64 * width)
    for (offset <- changing) {
      results(offset).copyToArray(packed, offset * width)
      packed((offset + 1) * width - 1) = results(offset).length.toByte
    }
    val block = new Block(kinds, packed)
    synchronized {
      Option(inUse.get(block)).flatMap(reference => Option(reference.get)).getOrElse {
        inUse.put(block, new WeakReference(block))
        block
      }
    }
  }
}
