package sparkunaccent.kernel.bytes

/** A word is eight bytes in a Long. In one that is not full, the missing bytes are zeros. */
private[sparkunaccent] object Word {
  final val Size = 8

  /** 2^64 over the golden ratio: the top bits of a product with it depend on all of a word. */
  final val Spread = 0x9e3779b97f4a7c15L

  /** `count` is less than eight. */
  def firstBytes(word: Long, count: Long): Long = word & ((1L << (count << 3)) - 1)

  /** The bytes from `at` up to `end`, at most eight, read one by one. */
  def read(base: AnyRef, at: Long, end: Long): Long = {
    var word = 0L
    var index = Math.min(end - at, Size.toLong)
    while (index > 0) {
      index -= 1
      word = word << 8 | Memory.byte(base, at + index) & 0xff
    }
    word
  }

  def of(bytes: Array[Byte], offset: Int): Long =
    read(bytes, Memory.arrayStart + offset, Memory.arrayStart + bytes.length)
}
