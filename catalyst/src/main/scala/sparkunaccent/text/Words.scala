package sparkunaccent.text

import com.ibm.icu.lang.{UCharacter, UProperty}

/**
 * Writes the words of another rule's result, with any number of ASCII spaces around them. The
 * kernel joins them. Emoji and broken bytes count as spaces.
 */
abstract class Words(spelling: Rule) extends Rule {

  /** Leaves the words of what `spelling` gave, and spaces. */
  protected def keepWords(spelled: String): String

  /** Whether a character of the input counts as a space. */
  protected def isSpace(at: Cursor): Boolean = isEmoji(at.codePoint)

  final override def apply(text: String): String = {
    val spaced = Cursor.rewrite(Form.NFC(text)) { (at, result) =>
      result.appendCodePoint(if (isSpace(at)) ' ' else at.codePoint)
    }
    val words = keepWords(spelling(spaced))
    assert(!Characters.exists(words)(Words.isAsciiSign), s"A word holds a sign: $words")
    words
  }

  final override def startsSegment(codePoint: Int): Boolean =
    spelling.startsSegment(codePoint) && (!isEmoji(codePoint) || spelling.startsSegment(' '))

  final override def looksAhead(codePoint: Int): Boolean =
    spelling.looksAhead(codePoint) || isEmoji(codePoint) && spelling.looksAhead(' ')

  final override def accentFamily(codePoint: Int): Option[AccentFamily] =
    if (isEmoji(codePoint)) None else spelling.accentFamily(codePoint)

  final override def brokenByte: Option[Char] = Some(' ')

  // Digits, # and * have the Emoji property too.
  private def isEmoji(codePoint: Int): Boolean =
    !Characters.isAscii(codePoint) && UCharacter.hasBinaryProperty(codePoint, UProperty.EMOJI)
}

object Words {

  /** No word may hold one: the kernel tells a space from a letter or digit by a few bits alone. */
  private def isAsciiSign(codePoint: Int): Boolean =
    Characters.isAscii(codePoint) && codePoint != ' ' && !UCharacter.isLetterOrDigit(codePoint)

  /** What the kernel's `WordJoiner` does, written plainly. */
  def join(words: String, separator: String): String =
    words.split(' ').filter(_.nonEmpty).mkString(separator)
}
