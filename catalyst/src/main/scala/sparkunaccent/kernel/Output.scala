package sparkunaccent.kernel

import java.util.Arrays

import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.kernel.bytes.Piece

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

  /** For a piece that cannot be read in place, or that an `AsciiMap` changes. */
  private[kernel] val pieceBuffer = new Array[Byte](2 * Piece.Room)
  private[kernel] val segmentBuffer = new Array[Byte](Piece.Room)
  private[kernel] var lastPieceChanged = false
  private[kernel] var piecesBeyondLetters = 0

  private[kernel] var buffer: Array[Byte] = slab
  private[kernel] var start: Int = 0
  private[kernel] var end: Int = 0

  private var caches = 0

  /** Counts the task's `RepeatCache`s, and says whether it may have this one. */
  private[kernel] def admitsCache(): Boolean = {
    caches += 1
    caches <= RepeatCache.MaxPerTask
  }

  private[kernel] def endAddress: Long = Memory.arrayStart + end

  private[kernel] def endAt(address: Long): Unit = end = (address - Memory.arrayStart).toInt

  /** Makes room for `bytes` more, and for `Slack` after them. It may move the result. */
  def reserve(bytes: Long): Unit = if (bytes > buffer.length - Slack - end) move(bytes)

  def append(base: AnyRef, from: Long, length: Int): Unit = {
    reserve(length.toLong)
    Memory.copy(base, from, buffer, endAddress, length.toLong)
    end += length
  }

  /** Starts a result. */
  def begin(): Unit = end = start

  /** Ends a row whose result is not wanted. */
  def discard(): Unit = if (buffer ne slab) {
    buffer = slab
    start = slabUsed
  }

  /**
   * Ends a row: gives the result under way if the row has `changed`, and else the input.
   *
   * Strings go into the kernel as an address and come out here because Spark 4's UTF8String has
   * volatile fields. Building one costs as much as a whole row's work, unless the JIT can see all
   * of its uses in the generated code and never builds it. It cannot elide one of two, so even the
   * input is built anew.
   */
  def toText(changed: Boolean, input: UTF8String): UTF8String = {
    var base = input.getBaseObject
    var offset = input.getBaseOffset
    var length = input.numBytes
    if (changed) {
      length = end - start
      if (buffer eq slab) {
        base = slab
        offset = Memory.arrayStart + start
        start = end
      } else {
        base = Arrays.copyOfRange(buffer, start, end)
        offset = Memory.arrayStart
        discard()
      }
    }
    UTF8String.fromAddress(base, offset, length)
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

private[kernel] object Output {

  /** Words are written whole, so there is always room for some past the end. */
  private final val Slack = Piece.Padding

  private final val SlabSize = 16384
  private final val MaxKeptScratch = 1 << 20
  private final val MaxArrayLength = Int.MaxValue - 15L

  private val perThread = ThreadLocal.withInitial[Output](() => new Output)

  def ofThisThread: Output = perThread.get
}
