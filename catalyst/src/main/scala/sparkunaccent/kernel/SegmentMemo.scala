package sparkunaccent.kernel

import java.util.Arrays

/**
 * Remembers the results of short segments, by their bytes. It reads a segment in whole words.
 *
 * Entries are immutable, so a reader needs no lock: it sees a whole entry or none. When the table
 * is half full it is replaced by an empty one.
 */
private[kernel] final class SegmentMemo {
  import SegmentMemo._

  // Many rules never meet a mark, so the real table is made on the first `add`.
  private var slots = new Array[Entry](1)
  private var size = 0

  /** The entry for the segment at this address, or null. */
  def find(bytes: Array[Byte], at: Long, length: Long): Entry = {
    val head = headKey(bytes, at, length)
    val tail = tailKey(bytes, at, length)
    val table = slots
    var slot = hash(head, tail)
    var entry = table(slot & (table.length - 1))
    while (entry != null && ((entry.headKey ^ head) | (entry.tailKey ^ tail)) != 0) {
      slot += 1
      entry = table(slot & (table.length - 1))
    }
    entry
  }

  /** Makes an entry, and keeps it unless it is too long. */
  def add(bytes: Array[Byte], at: Long, length: Long, result: Array[Byte], outcome: Int): Entry = {
    val refusal = if (Splicer.canWrite(length, result.length)) 0 else Outcome.GaveUp
    val entry =
      new Entry(headKey(bytes, at, length), tailKey(bytes, at, length), result, outcome | refusal)
    if (length <= MaxSegment && result.length <= MaxResult) keep(entry)
    entry
  }

  private def keep(entry: Entry): Unit = synchronized {
    if (size >= slots.length / 2) {
      slots = new Array[Entry](Slots)
      size = 0
    }
    var slot = hash(entry.headKey, entry.tailKey)
    while (slots(slot & (Slots - 1)) != null) slot += 1
    slots(slot & (Slots - 1)) = entry
    size += 1
  }
}

private[kernel] object SegmentMemo {
  final val MaxSegment = 15
  private final val MaxResult = 128

  // About 1 MB when full, with room for every Hangul syllable spelled in jamo.
  private final val Slots = 1 << 15

  /** `outcome` has `GaveUp` too if the `Splicer` cannot write the result. */
  final class Entry(val headKey: Long, val tailKey: Long, result: Array[Byte], val outcome: Int) {
    val length: Int = result.length

    private val head = Utf8.pack(result, 0)
    private val tail = Utf8.pack(result, 8)
    private val long =
      if (length <= 16) null
      else if (length < Piece.MaxSize) Arrays.copyOf(result, Piece.MaxSize)
      else result

    /** Writes whole words that start with the result, which must be no longer than a piece. */
    def put(buffer: Array[Byte], out: Long): Unit =
      if (long != null) Piece.copyRun(long, Utf8.arrayStart, buffer, out, length.toLong)
      else {
        Utf8.putWord(buffer, out, head)
        Utf8.putWord(buffer, out + 8, tail)
      }

    def appendTo(output: Output): Unit =
      if (long != null) output.append(long, Utf8.arrayStart, length)
      else {
        output.reserve(length.toLong)
        put(output.buffer, output.endAddress)
        output.end += length
      }
  }

  private def headKey(bytes: Array[Byte], at: Long, length: Long): Long =
    if (length < 8) Utf8.firstBytes(Utf8.word(bytes, at), length) else Utf8.word(bytes, at)

  /** The bytes after the first eight, and the length. */
  private def tailKey(bytes: Array[Byte], at: Long, length: Long): Long =
    if (length < 8) length
    else if (length > MaxSegment) 0
    else Utf8.firstBytes(Utf8.word(bytes, at + 8), length - 8) << 8 | length

  private def hash(head: Long, tail: Long): Int =
    ((head + tail * 0x10001) * 0x9e3779b97f4a7c15L >>> 49).toInt
}
