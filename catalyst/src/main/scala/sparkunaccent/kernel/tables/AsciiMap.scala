package sparkunaccent.kernel.tables

import sparkunaccent.kernel.bytes.{Memory, Piece, ShortResult, Word}

/** For a rule that changes ASCII: replaces each such byte whose result is one other. */
private[kernel] final class AsciiMap private (val single: IndexedSeq[Int]) {

  val hasSpecial: Boolean = single.take(0x80).contains(AsciiMap.Special)

  // Two bytes at a time halves the look-ups.
  private val pairs = new Array[Short](1 << 16)
  for (second <- single.indices; first <- single.indices)
    pairs(second << 8 | first) = (single(second) << 8 | single(first)).toShort

  /**
   * Maps a piece and the byte after it to the start of `target`, and puts the originals
   * `RawShift` further on. Returns whether a byte of the piece changed.
   *
   * Plainly: `for (i <- 0 to size) target(i) = single(source(start + i))`.
   */
  def apply(source: Array[Byte], start: Long, size: Int, target: Array[Byte]): Boolean = {
    var difference = 0L
    var latest = 0L
    var offset = 0L
    // One bit for the byte after the piece. It is shifted out once that byte has been mapped.
    var endBit = 1L << size
    while (endBit != 0) {
      difference |= latest
      val word = Memory.word(source, start + offset)
      val mapped = map(word)
      Memory.putWord(target, Memory.arrayStart + offset, mapped)
      Memory.putWord(target, Memory.arrayStart + AsciiMap.RawShift + offset, word)
      latest = word ^ mapped
      offset += Word.Size
      endBit >>>= Word.Size
    }
    (difference | Word.firstBytes(latest, size & 7L)) != 0
  }

  private def map(word: Long): Long = {
    val table = pairs
    def at(shift: Int): Long = Memory.element(table, word >>> shift & 0xffff) << shift
    at(0) | at(16) | at(32) | at(48)
  }
}

private[kernel] object AsciiMap {
  final val RawShift = Piece.Room.toLong

  /** What any other byte that may change becomes, so that the hot loops look at the original. */
  private final val Special = 0xff

  /** Each takes 128 KB, and a function's `rules` seldom touch ASCII. */
  private val shared = new WeakCache[IndexedSeq[Int], AsciiMap]

  /** Null if the rule leaves ASCII alone. */
  def of(table: CodePointTable): AsciiMap = {
    val result = new Array[Byte](ShortResult.Room)
    val single = (0 until 256).map { byte =>
      if (byte >= 0x80 || table.kind(byte) == Kind.Plain) byte
      else if (table.kind(byte) != Kind.Changes) Special
      else if (table.block(byte).put(byte, result, Memory.arrayStart) == 1) result(0).toInt
      else Special
    }
    if (single == single.indices) null else shared(single)(new AsciiMap(single))
  }
}
