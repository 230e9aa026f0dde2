package sparkunaccent.kernel.tables

import sparkunaccent.kernel.bytes.{Memory, Utf8, Word}
import sparkunaccent.text.{AccentFamily, Rule}

/**
 * All that the `Letters` loop must know about a code point, in a word.
 *
 * {{{
 * bits   63-60    55-8         7         6-4      3-0
 *        allows   the result   changes   length   is
 * }}}
 *
 * The loop may write a code point if its `is` bit is among those that the one before it `allows`.
 * The lowest stands for a code point that is a segment of its own, and each other for the marks of
 * one `AccentFamily`. Zero is therefore a code point that is not learned, or is beyond that loop.
 *
 * A word is written whole on a 64-bit JVM, so it is safe to race for.
 */
private[kernel] object Letter {

  /** The table ends after kana, which the keys fold, and takes 100 KB. */
  private final val End = 0x3100

  private final val MaxResult = 6
  private final val Length = 4
  private final val Changes = 1L << 7
  private final val Result = 8
  private final val Allows = 60

  private final val Starter = 1L

  /** Stands in for the letter before the first. */
  final val BeforeText = Starter << Allows

  def allocate(): Array[Long] = new Array[Long](End)

  def add(letters: Array[Long], rule: Rule, codePoint: Int, kind: Int, result: Array[Byte]): Unit =
    if (codePoint < End) {
      val family = rule.accentFamily(codePoint).fold(0L)(bitOf)
      val allows = (Starter | family) << Allows
      letters(codePoint) =
        if (Kind.joins(kind)) if (family == 0) 0 else Changes | allows | family
        // The loop copies ASCII. An overlong form finds it here, and must not be written.
        else if (codePoint < 0x80) allows
        else if (!Kind.standsAlone(kind) || result.length > MaxResult) 0
        else
          allows | Word.of(result, 0) << Result | (if (kind == Kind.Plain) 0 else Changes) |
            result.length << Length | Starter
    }

  private def bitOf(family: AccentFamily): Long = family match {
    case AccentFamily.LatinAndGreek => 2
    case AccentFamily.Hebrew => 4
    case AccentFamily.Arabic => 8
  }

  /** Whether these bytes are the three of a code point below `End`. */
  def startsWithThree(word: Long): Boolean =
    Utf8.isShapedAsThree(word) && hasThreeBytes(Utf8.decodeThree(word))

  private def hasThreeBytes(codePoint: Int): Boolean = codePoint >= 0x800 && codePoint < End

  /** `codePoint` is less than `End`. */
  def of(letters: Array[Long], codePoint: Int): Long = Memory.element(letters, codePoint.toLong)

  def allows(latest: Long, letter: Long): Boolean = (latest >>> Allows & letter) != 0

  /** `letter`, marked as one that `changes` if any before it did. */
  def after(latest: Long, letter: Long): Long = latest & Changes | letter

  def afterAscii(latest: Long, letters: Array[Long], byte: Int): Long =
    after(latest, of(letters, byte & 0x7f))

  /** Writes a word that starts with the result, and returns its length. */
  def put(letter: Long, buffer: Array[Byte], out: Long): Long = {
    Memory.putWord(buffer, out, letter >>> Result)
    letter >>> Length & 7
  }

  def changes(letter: Long): Boolean = (letter & Changes) != 0
}
