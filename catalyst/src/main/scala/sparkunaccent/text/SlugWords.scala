package sparkunaccent.text

import com.ibm.icu.lang.UCharacter

/** The words of a slug, in `a-z0-9`. */
final case class SlugWords(rules: Substitutions) extends Words(new SlugLetters(rules)) {

  override protected def isSpace(at: Cursor): Boolean =
    super.isSpace(at) || SlugLetters.isUnit(at.codePoint) && !AsciiCorrections.isNumero(at)

  override protected def keepWords(spelled: String): String =
    Characters.rewrite(spelled) { (ascii, result) =>
      if (UCharacter.isLetterOrDigit(ascii)) result.appendCodePoint(UCharacter.toLowerCase(ascii))
      else if (ascii != '\'' && ascii != '`') result.append(' ')
    }
}

private final class SlugLetters(rules: Substitutions)
    extends Transliteration(rules, keepsCase = false) {

  // A unit becomes a space, which the user's rules may join to the text before it.
  override def startsSegment(codePoint: Int): Boolean =
    super.startsSegment(codePoint) && !SlugLetters.isUnit(codePoint)
}

private object SlugLetters {

  /** The signs that `to_ascii` spells `deg`, `%0` and `%00`. */
  def isUnit(codePoint: Int): Boolean = "°‰‱".indexOf(codePoint) >= 0
}
