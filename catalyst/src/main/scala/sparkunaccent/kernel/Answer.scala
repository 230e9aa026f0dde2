package sparkunaccent.kernel

/**
 * What to write for one code point of the input, packed in a Long.
 *
 * {{{
 * bits 0-2    how many bytes to append
 * bits 3-7    how many bytes of the segment's result to take back first
 * bits 8-11   flags
 * bits 16-63  the bytes to append, at most six
 * }}}
 */
private[kernel] object Answer {
  final val MaxBytes = 6
  private final val MaxRewind = 31

  /** Append the input's own bytes. */
  final val Keeps = 1 << 8

  /** The code point goes on the segment before it. */
  final val Joins = 1 << 9

  /** The next code point goes on this segment. */
  final val LooksAhead = 1 << 10

  /** The result does not fit in an answer. */
  final val Oversized = 1 << 11

  def keep(length: Int): Long = (Keeps | length).toLong

  def replace(rewind: Int, bytes: Array[Byte]): Long =
    if (bytes.length > MaxBytes || rewind > MaxRewind) Oversized.toLong
    else Utf8.pack(bytes, 0) << 16 | rewind << 3 | bytes.length

  /** An `Oversized` answer whose result is kept at `position`, in a place that its maker knows. */
  def oversizedAt(position: Int): Long = position.toLong << 16 | Oversized

  def position(answer: Long): Int = (answer >>> 16).toInt

  /** A word that starts with the bytes to append. `input` starts with the code point. */
  def bytes(answer: Long, input: Long): Long = answer >>> 16 | (input & (answer << 55 >> 63))

  def length(answer: Long): Int = answer.toInt & 7

  def rewind(answer: Long): Int = (answer.toInt >>> 3) & MaxRewind

  /** `LooksAhead` or 0. Looking ahead passes over the code points that join a segment anyway. */
  def looksAheadAfter(answer: Long, lookedAhead: Int): Int =
    (answer.toInt | (lookedAhead & (answer.toInt << 1))) & LooksAhead
}
