package sparkunaccent.text

import com.ibm.icu.lang.UCharacter

/** The words of a slug, in `a-z0-9`. */
final case class SlugWords(rules: Substitutions)
    extends Words(new Transliteration(rules, keepsCase = false)) {

  // `to_ascii` looks behind a degree sign too, so it never starts a segment.
  override protected def isSpace(at: Cursor): Boolean =
    super.isSpace(at) || at.codePoint == '°' && !AsciiCorrections.Numero.fits(at)

  override protected def keepWords(spelled: String): String =
    Characters.rewrite(spelled) { (ascii, result) =>
      if (UCharacter.isLetterOrDigit(ascii)) result.appendCodePoint(UCharacter.toLowerCase(ascii))
      else if (ascii != '\'' && ascii != '`') result.append(' ')
    }
}
