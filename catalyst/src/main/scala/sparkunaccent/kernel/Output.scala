package sparkunaccent.kernel

import java.util.Arrays

import org.apache.spark.unsafe.Platform
import org.apache.spark.unsafe.array.ByteArrayMethods

/**
 * Where one task or thread writes. The result under way is `buffer` from `start` to `end`.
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

  /** Appends the first `length` bytes of the text from `from` to `until`. */
  def appendPrefix(base: AnyRef, from: Long, until: Long, length: Int): Unit = {
    reserve(length.toLong)
    // Two words whatever the length, which spares most rows a branch.
    if (length <= 16) {
      Utf8.putWord(buffer, end, Utf8.word(base, from, until))
      Utf8.putWord(buffer, end + 8, Utf8.word(base, from + 8, until))
    } else Platform.copyMemory(base, from, buffer, Utf8.arrayStart + end, length.toLong)
    end += length
  }

  def holds(base: AnyRef, from: Long, length: Int): Boolean =
    length == end - start &&
      ByteArrayMethods.arrayEquals(buffer, Utf8.arrayStart + start, base, from, length.toLong)

  def take(): Slice =
    if (buffer eq slab) {
      slabUsed = end
      new Slice(slab, start, end - start)
    } else new Slice(Arrays.copyOfRange(buffer, start, end), 0, end - start)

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
