package sparkunaccent.text

import com.anyascii.AnyAscii

/** Accents go first, so that pointed and unpointed Arabic agree. AnyAscii does the rest. */
final case class ToAscii(rules: Substitutions) extends Rule {
  private val unaccent = Unaccent(Substitutions.Chained(rules, AsciiCorrections))

  override def apply(text: String): String = AnyAscii.transliterate(unaccent(text))

  override def startsSegment(codePoint: Int): Boolean = unaccent.startsSegment(codePoint)

  override def looksAhead(codePoint: Int): Boolean = unaccent.looksAhead(codePoint)

  override def brokenByte: Option[Char] = Some('?')
}
