package sparkunaccent.kernel

import org.apache.spark.unsafe.Platform

/** For a rule that changes ASCII: replaces each such byte whose result is one other. */
private[kernel] final class AsciiMap private (single: Array[Int]) {

  val hasSpecial: Boolean = single.take(0x80).contains(AsciiMap.Special)

  // Two bytes at a time halves the look-ups.
  private val pairs = new Array[Short](1 << 16)
  for (second <- single.indices; first <- single.indices)
    pairs(second << 8 | first) = (single(second) << 8 | single(first)).toShort

  /**
   * Maps a piece and the byte after it to the start of `target`, and puts the originals
   * `RawShift` further on. Returns whether a byte of the piece changed.
   */
  def apply(source: Array[Byte], start: Long, size: Int, target: Array[Byte]): Boolean = {
    var difference = 0L
    var latest = 0L
    var offset = 0L
    while (offset <= size) {
      difference |= latest
      val word = Utf8.word(source, start + offset)
      val mapped = map(word)
      Utf8.putWord(target, Utf8.arrayStart + offset, mapped)
      Utf8.putWord(target, Utf8.arrayStart + AsciiMap.RawShift + offset, word)
      latest = word ^ mapped
      offset += 8
    }
    (difference | Utf8.firstBytes(latest, size & 7L)) != 0
  }

  private def map(word: Long): Long = {
    val table = pairs
    def at(shift: Int): Long = {
      val address = Platform.SHORT_ARRAY_OFFSET + (word >>> shift & 0xffff) * 2
      (Platform.getShort(table, address) & 0xffffL) << shift
    }
    at(0) | at(16) | at(32) | at(48)
  }
}

private[kernel] object AsciiMap {
  final val RawShift = Piece.Room.toLong

  /** What any other byte that may change becomes, so that the hot loops look at the original. */
  private final val Special = 0xff

  /** Null if the rule leaves ASCII alone. */
  def of(table: CodePointTable): AsciiMap = {
    val result = new Array[Byte](16)
    val single = Array.tabulate(256) { byte =>
      if (byte >= 0x80 || table.kind(byte) == Kind.Plain) byte
      else if (table.kind(byte) != Kind.Changes) Special
      else if (table.block(byte).put(byte, result, Utf8.arrayStart) == 1) result(0).toInt
      else Special
    }
    if (single.indices.forall(byte => single(byte) == byte)) null else new AsciiMap(single)
  }
}
