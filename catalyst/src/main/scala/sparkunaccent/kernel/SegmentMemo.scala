package sparkunaccent.kernel

/**
 * Remembers how the last code point of a short segment changes the result of the ones before it.
 *
 * The key is the segment's bytes. Steps are immutable, so a reader needs no lock: it sees a whole
 * step or none. When the table is half full it is replaced by an empty one.
 */
private[kernel] final class SegmentMemo {
  import SegmentMemo._

  // Many rules never meet a mark, so the real table is made on the first `add`.
  private var slots = new Array[Step](1)
  private var size = 0

  /** The answer for the segment from `start` to `end`, or `Unknown`. */
  def answer(base: AnyRef, start: Long, end: Long): Long = {
    val head = Utf8.word(base, start, end)
    val tail = tailKey(base, start, end)
    val table = slots
    var slot = hash(head, tail)
    var step = table(slot & (table.length - 1))
    while (step != null && ((step.head ^ head) | (step.tail ^ tail)) != 0) {
      slot += 1
      step = table(slot & (table.length - 1))
    }
    if (step == null) Unknown else step.answer
  }

  def add(base: AnyRef, start: Long, end: Long, answer: Long): Unit = synchronized {
    if (size >= slots.length / 2) {
      slots = new Array[Step](Slots)
      size = 0
    }
    val step = new Step(Utf8.word(base, start, end), tailKey(base, start, end), answer)
    var slot = hash(step.head, step.tail)
    while (slots(slot & (Slots - 1)) != null) slot += 1
    slots(slot & (Slots - 1)) = step
    size += 1
  }
}

private[kernel] object SegmentMemo {
  final val MaxBytes = 15
  final val Unknown = -1L

  // Under 1 MB when full, with room for every Hangul syllable spelled in jamo.
  private final val Slots = 1 << 15

  private final class Step(val head: Long, val tail: Long, val answer: Long)

  /** The bytes after the first eight, and the length. No segment past `MaxBytes` is ever added. */
  private def tailKey(base: AnyRef, start: Long, end: Long): Long =
    if (end - start <= 8) end - start
    else Utf8.word(base, start + 8, end) << 8 | Math.min(end - start, 0xffL)

  private def hash(head: Long, tail: Long): Int =
    ((head + tail * 0x10001) * 0x9e3779b97f4a7c15L >>> 49).toInt
}
