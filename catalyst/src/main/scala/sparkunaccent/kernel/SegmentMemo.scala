package sparkunaccent.kernel

import java.util.concurrent.atomic.AtomicLongArray

/**
 * Remembers how one more code point changes a segment's result: a trie in a hash table.
 *
 * A state names the segment so far. It is `Empty`, a lone code point, or the slot of the last step.
 * Slots are written once, the key last, so that readers need no lock. A full memo is replaced.
 */
private[kernel] final class SegmentMemo(slotBits: Int) {
  private val keysAndAnswers = new AtomicLongArray(2 << slotBits)
  private var size = 0

  /** The slot of this step, or a negative number. */
  def find(state: Int, codePoint: Int): Int = {
    val wanted = key(state, codePoint)
    var slot = (wanted * 0x9e3779b97f4a7c15L >>> -slotBits).toInt
    var found = keysAndAnswers.get(slot << 1)
    while (found != wanted && found != 0) {
      slot = (slot + 1) & ((1 << slotBits) - 1)
      found = keysAndAnswers.get(slot << 1)
    }
    if (found == wanted) slot else ~slot
  }

  def answer(slot: Int): Long = keysAndAnswers.get(slot << 1 | 1)

  /** The slot that now holds this step, or a negative number if the memo is full. */
  def add(state: Int, codePoint: Int, answer: Long): Int = synchronized {
    val slot = find(state, codePoint)
    if (slot >= 0 || size >= (1 << slotBits) / 4) slot
    else {
      keysAndAnswers.set(~slot << 1 | 1, answer)
      keysAndAnswers.set(~slot << 1, key(state, codePoint))
      size += 1
      ~slot
    }
  }

  /** An empty memo to use once this one is full: a larger one, up to a bound. */
  def successor: SegmentMemo = new SegmentMemo(Math.min(slotBits + 2, SegmentMemo.MaxSlotBits))

  private def key(state: Int, codePoint: Int): Long = ~(state.toLong << 32 | codePoint)
}

private[kernel] object SegmentMemo {
  final val Empty = Character.MAX_CODE_POINT + 1
  final val FirstSlotBits = 10

  // 1 MB, a quarter of it filled: room for every Hangul syllable spelled in jamo.
  private final val MaxSlotBits = 16

  def stateAfter(slot: Int): Int = Empty + 1 + slot
}
