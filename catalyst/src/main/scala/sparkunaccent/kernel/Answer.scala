package sparkunaccent.kernel

/**
 * What to write for one code point of the input, packed in a Long.
 *
 * {{{
 * bits 0-47   up to six bytes to append
 * bits 48-50  how many to append
 * bits 51-55  how many bytes of the segment's result to take back first
 * bits 56-63  flags
 * }}}
 */
private[kernel] object Answer {
  final val MaxBytes = 6
  final val MaxRewind = 31

  /** The code point goes on the segment before it. */
  final val Joins = 1L << 56

  /** The next code point goes on this segment. */
  final val LooksAhead = 1L << 57

  /** The result does not fit in an answer. */
  final val Oversized = 1L << 58

  /** Append the input's own bytes. It is the sign bit, so that `>> 63` makes a mask of it. */
  final val Keeps = 1L << 63

  def keep(length: Int): Long = Keeps | length.toLong << 48

  def replace(rewind: Int, bytes: Array[Byte]): Long =
    if (bytes.length > MaxBytes || rewind > MaxRewind) Oversized
    else rewind.toLong << 51 | bytes.length.toLong << 48 | pack(bytes, 0)

  /** The first eight bytes from `start`, as a word. */
  def pack(bytes: Array[Byte], start: Int): Long = {
    var word = 0L
    for (i <- start until Math.min(start + 8, bytes.length))
      word |= (bytes(i) & 0xffL) << ((i - start) * 8)
    word
  }

  /** A word that starts with the bytes to append. `input` starts with the code point. */
  def bytes(answer: Long, input: Long): Long = answer | input & answer >> 63

  def length(answer: Long): Int = (answer >>> 48).toInt & 7

  def rewind(answer: Long): Int = (answer >>> 51).toInt & MaxRewind
}
