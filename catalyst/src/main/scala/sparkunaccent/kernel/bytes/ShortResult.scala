package sparkunaccent.kernel.bytes

/**
 * A result in two words, a head and a tail, whose last byte holds its length.
 *
 * A result of less than a word can have its length in the head, which then serves as both.
 */
private[kernel] object ShortResult {
  final val Room = 2 * Word.Size
  final val MaxLength = Room - 1

  def head(result: Array[Byte]): Long =
    if (result.length < Word.Size) withLength(Word.of(result, 0), result) else Word.of(result, 0)

  def tail(result: Array[Byte]): Long = withLength(Word.of(result, Word.Size), result)

  private def withLength(word: Long, result: Array[Byte]): Long = word | result.length.toLong << 56

  /** Writes `Room` bytes that start with the result, and returns its length. */
  def put(head: Long, tail: Long, buffer: Array[Byte], out: Long): Long = {
    Memory.putWord(buffer, out, head)
    Memory.putWord(buffer, out + Word.Size, tail)
    tail >>> 56
  }
}
