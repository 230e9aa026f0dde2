package sparkunaccent.kernel.tables

import sparkunaccent.kernel.bytes.{Memory, ShortResult, Word}

/**
 * Remembers the results of short segments, by their bytes. It reads a segment in whole words.
 *
 * Entries are immutable, so a reader needs no lock: it sees a whole entry or none. When the table
 * is half full it is replaced by an empty one, larger up to `MaxSlots`.
 */
private[kernel] final class SegmentMemo {
  import SegmentMemo._

  private var slots = new Array[Entry](MinSlots)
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
  def add(
      bytes: Array[Byte],
      at: Long,
      length: Long,
      result: Array[Byte],
      changes: Boolean
  ): Entry = {
    val entry = new Entry(headKey(bytes, at, length), tailKey(bytes, at, length), result, changes)
    if (length <= MaxSegment && result.length <= MaxResult) keep(entry)
    entry
  }

  private def keep(entry: Entry): Unit = synchronized {
    if (size >= slots.length / 2) {
      slots = new Array[Entry](MaxSlots)
      size = 0
    }
    var slot = hash(entry.headKey, entry.tailKey)
    while (slots(slot & (slots.length - 1)) != null) slot += 1
    slots(slot & (slots.length - 1)) = entry
    size += 1
  }
}

private[kernel] object SegmentMemo {

  /** A key is two words, and one byte of them is the length. */
  private final val MaxSegment = 2 * Word.Size - 1

  /** This only bounds the memory that a map with long values can take. */
  private final val MaxResult = 128

  /** Many rules meet few marks. */
  private final val MinSlots = 1 << 6

  /** About 1 MB when full, with room for every Hangul syllable spelled in jamo. */
  private final val SlotBits = 15
  private final val MaxSlots = 1 << SlotBits

  final class Entry(
      val headKey: Long,
      val tailKey: Long,
      result: Array[Byte],
      val changes: Boolean
  ) {

    /** The result if it is not a `ShortResult`, and else null. */
    val long: Array[Byte] = if (result.length > ShortResult.MaxLength) result else null

    private val head = ShortResult.head(result)
    private val tail = ShortResult.tail(result)

    /** As `ShortResult.put`. */
    def put(buffer: Array[Byte], out: Long): Long = ShortResult.put(head, tail, buffer, out)
  }

  private def headKey(bytes: Array[Byte], at: Long, length: Long): Long = {
    val word = Memory.word(bytes, at)
    if (length < Word.Size) Word.firstBytes(word, length) else word
  }

  /** The bytes after the first word, and the length. No entry that is kept has zero. */
  private def tailKey(bytes: Array[Byte], at: Long, length: Long): Long =
    if (length < Word.Size) length
    else if (length > MaxSegment) 0
    else Word.firstBytes(Memory.word(bytes, at + Word.Size), length - Word.Size) << 8 | length

  private def hash(head: Long, tail: Long): Int =
    ((head + (tail << 16) + tail) * Word.Spread >>> (64 - SlotBits)).toInt
}
