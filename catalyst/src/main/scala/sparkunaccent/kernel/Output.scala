package sparkunaccent.kernel

import java.util.Arrays

import org.apache.spark.unsafe.Platform
import org.apache.spark.unsafe.array.ByteArrayMethods
import org.apache.spark.unsafe.types.UTF8String

/**
 * Where one thread writes its results. The one being written is `buffer` from `start` to `end`.
 *
 * Short results are laid end to end in a slab and handed out as slices, which saves an allocation
 * and a copy on every row. A slice is never written again: a full slab is left to the collector.
 * Long results are written in a scratch buffer and copied out.
 */
private[kernel] final class Output {
  import Output._

  private var slab = new Array[Byte](SlabSize)
  private var slabUsed = 0
  private var scratch = Array.emptyByteArray

  var buffer: Array[Byte] = slab
  var start: Int = 0
  var end: Int = 0

  /** Makes room for `bytes` more, and for `Slack` after them. It may move the result. */
  def reserve(bytes: Long): Unit = if (bytes > buffer.length - Slack - end) move(bytes)

  def append(bytes: Array[Byte]): Unit = {
    reserve(bytes.length.toLong)
    System.arraycopy(bytes, 0, buffer, end, bytes.length)
    end += bytes.length
  }

  def append(words: Array[Long], firstWord: Int, length: Int): Unit = {
    reserve(length.toLong)
    var copied = 0
    while (copied < length) {
      Utf8.putWord(buffer, end + copied, words(firstWord + (copied >>> 3)))
      copied += 8
    }
    end += length
  }

  def holds(text: UTF8String): Boolean =
    text.numBytes == end - start && ByteArrayMethods.arrayEquals(
      buffer,
      Platform.BYTE_ARRAY_OFFSET.toLong + start,
      text.getBaseObject,
      text.getBaseOffset,
      text.numBytes.toLong
    )

  /** The result, in bytes that nothing will write to again. */
  def take(): UTF8String =
    if (buffer eq slab) {
      slabUsed = end
      UTF8String.fromBytes(slab, start, end - start)
    } else UTF8String.fromBytes(Arrays.copyOfRange(buffer, start, end))

  /** Ends a row, whether its result was taken or not. */
  def reset(): Unit = {
    if (buffer ne slab) buffer = slab
    start = slabUsed
    end = slabUsed
  }

  private def move(bytes: Long): Unit = {
    val written = end - start
    val needed = written + bytes + Slack
    if (needed > MaxArrayLength)
      throw new IllegalArgumentException(
        "spark-unaccent: the result would pass Spark's limit of 2 GiB for a string."
      )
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

private[kernel] object Output {

  /** Words are written whole, so there is always room for two of them past the end. */
  final val Slack = 16

  private final val SlabSize = 8192
  private final val MaxKeptScratch = 1 << 20
  private final val MaxArrayLength = Int.MaxValue - 15L

  private val perThread = ThreadLocal.withInitial[Output](() => new Output)

  def ofThisThread: Output = perThread.get
}
