package sparkunaccent.text

import com.ibm.icu.lang.{UCharacter, UProperty}

/** The words of a slug, in `a-z0-9`, with any number of spaces around them. */
final case class SlugWords(rules: Substitutions) extends Rule {
  private val toAscii = ToAscii(rules)

  override def apply(text: String): String = {
    val withoutEmoji = Characters.rewrite(Form.NFC(text)) { (codePoint, result) =>
      result.appendCodePoint(if (isEmoji(codePoint)) ' ' else codePoint)
    }
    Characters.rewrite(toAscii(withoutEmoji)) { (ascii, result) =>
      if (UCharacter.isLetterOrDigit(ascii)) result.appendCodePoint(UCharacter.toLowerCase(ascii))
      else if (ascii != '\'' && ascii != '`') result.append(' ')
    }
  }

  override def startsSegment(codePoint: Int): Boolean =
    toAscii.startsSegment(codePoint) && (!isEmoji(codePoint) || toAscii.startsSegment(' '))

  override def looksAhead(codePoint: Int): Boolean = toAscii.looksAhead(codePoint)

  override def brokenByte: Option[Char] = Some(' ')

  // Digits, # and * have the Emoji property too.
  private def isEmoji(codePoint: Int): Boolean =
    !Characters.isAscii(codePoint) && UCharacter.hasBinaryProperty(codePoint, UProperty.EMOJI)
}
