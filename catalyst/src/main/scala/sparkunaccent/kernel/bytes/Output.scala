package sparkunaccent.kernel.bytes

import java.util.Arrays

/**
 * Where one call writes. The result under way is `buffer` from `start` to `end`.
 *
 * Short results are laid end to end in a slab and handed out as slices, which saves an allocation
 * and a copy on every row. A slice is never written again: a full slab is left to the collector.
 * Long results are written in a scratch buffer and copied out.
 */
final class Output {
  import Output._

  private var slab = Array.emptyByteArray
  private var slabUsed = 0
  private var scratch = Array.emptyByteArray

  private[kernel] var buffer: Array[Byte] = slab
  private[kernel] var start: Int = 0
  private[kernel] var end: Int = 0

  private[kernel] def endAddress: Long = Memory.arrayStart + end

  private[kernel] def endAt(address: Long): Unit = end = (address - Memory.arrayStart).toInt

  /** Makes room for `bytes` more, and for `Slack` after them. It may move the result. */
  def reserve(bytes: Long): Unit = if (bytes > buffer.length - Slack - end) move(bytes)

  def append(base: AnyRef, from: Long, length: Int): Unit = {
    reserve(length.toLong)
    Memory.copy(base, from, buffer, endAddress, length.toLong)
    end += length
  }

  /** Makes the start of this array the result under way. */
  def take(bytes: Array[Byte], length: Int): Unit = {
    if (buffer eq slab) slabUsed = start
    buffer = bytes
    start = 0
    end = length
  }

  /** Starts a result. */
  def begin(): Unit = end = start

  /** Ends a row whose result is not wanted. */
  def discard(): Unit = if (buffer ne slab) {
    buffer = slab
    start = slabUsed
  }

  def length: Int = end - start

  /** Where the result starts in the array that `finish` is about to give. */
  def resultAddress: Long = Memory.arrayStart + (if (buffer eq slab) start else 0)

  /** Ends a row, and gives an array in which its result is never overwritten. */
  def finish(): Array[Byte] =
    if (buffer eq slab) {
      start = end
      slab
    } else {
      val result = Arrays.copyOfRange(buffer, start, end)
      discard()
      result
    }

  private def move(bytes: Long): Unit = {
    val written = end - start
    val needed = written + bytes + Slack
    if (needed > MaxArrayLength) {
      discard()
      throw new IllegalArgumentException(
        "spark-unaccent: the result would pass Spark's limit of 2 GiB for a string."
      )
    }
    if (buffer eq slab) slabUsed = start
    val target =
      if (needed <= SlabSize / 4) {
        slab = new Array[Byte](SlabSize)
        slabUsed = 0
        slab
      } else if (needed <= scratch.length) scratch
      else {
        val grown = new Array[Byte](Math.min(needed + needed / 2, MaxArrayLength).toInt)
        if (grown.length <= MaxKeptScratch) scratch = grown
        grown
      }
    System.arraycopy(buffer, start, target, 0, written)
    buffer = target
    start = 0
    end = written
  }
}

private object Output {

  /** Words are written whole, so there is always room for some past the end. */
  private final val Slack = Piece.Padding

  private final val SlabSize = 16384
  private final val MaxKeptScratch = 1 << 20
  private final val MaxArrayLength = Int.MaxValue - 15L
}
