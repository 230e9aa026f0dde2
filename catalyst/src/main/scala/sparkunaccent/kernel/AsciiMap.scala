package sparkunaccent.kernel

/** The answers for ASCII, applied to eight bytes at a time. */
private[kernel] final class AsciiMap(table: CodePointTable) {

  // A byte that is not simply replaced by one other gets its high bit, as non-ASCII bytes have.
  private val replacements: Array[Byte] = Array.tabulate(256) { byte =>
    val answer = if (byte < 0x80) table.answer(byte) else 0L
    val isSimple = Answer.length(answer) == 1 && (answer & Answer.LooksAhead) == 0
    (if (isSimple) Answer.bytes(answer, byte.toLong) else byte | 0x80L).toByte
  }

  val changesNothing: Boolean = (0 until 0x80).forall(byte => replacements(byte) == byte)

  /** The word's result, valid up to the first byte that has its high bit set. */
  def apply(word: Long): Long = if (changesNothing) word else replace(word)

  private def replace(word: Long): Long = {
    val bytes = replacements
    def at(shift: Int): Long = (bytes((word >>> shift).toInt & 0xff) & 0xffL) << shift
    at(0) | at(8) | at(16) | at(24) | at(32) | at(40) | at(48) | at(56)
  }
}
