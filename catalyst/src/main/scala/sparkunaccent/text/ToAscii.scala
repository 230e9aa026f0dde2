package sparkunaccent.text

import com.anyascii.AnyAscii

final case class ToAscii(rules: Substitutions) extends Transliteration(rules, keepsCase = true)

/**
 * Accents go first, so that pointed and unpointed Arabic agree. AnyAscii does the rest.
 *
 * @param keepsCase
 *   false is quicker, for a result that will be put in lower case
 */
class Transliteration private[text] (rules: Substitutions, keepsCase: Boolean) extends Rule {
  @transient private lazy val unaccent = {
    val corrections = if (keepsCase) AsciiCorrections.all else AsciiCorrections.inAnyCase
    Unaccent(new Substitutions.Chained(rules.forAscii, corrections))
  }

  override def apply(text: String): String = AnyAscii.transliterate(unaccent(text))

  override def startsSegment(codePoint: Int): Boolean = unaccent.startsSegment(codePoint)

  override def looksAhead(codePoint: Int): Boolean = unaccent.looksAhead(codePoint)

  override def accentFamily(codePoint: Int): Option[AccentFamily] = unaccent.accentFamily(codePoint)

  override def brokenByte: Option[Char] = Some('?')
}
