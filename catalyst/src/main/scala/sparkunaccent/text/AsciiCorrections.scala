package sparkunaccent.text

import com.ibm.icu.lang.{UCharacter, UProperty, UScript}
import com.ibm.icu.lang.UCharacter.DecompositionType

/** What AnyAscii gets wrong, mostly because it sees one character at a time. */
private[text] case object AsciiCorrections extends Substitutions {
  private val Letters = Spellings(
    Map('þ' -> "th", 'æ' -> "ae", 'œ' -> "oe", 'ə' -> "a", 'إ' -> "i") ++ "اأآٱ".map(_ -> "a")
  )

  override def replacement(at: Cursor): Option[String] = at.codePoint match {
    case 'μ' if isMicro(at) => Some("u")
    case upsilon if isUpsilon(upsilon) =>
      digraphSound(at)
        .map(sound => if (UCharacter.isLowerCase(upsilon)) sound else sound.toUpper)
        .map(_.toString)
    case fraction if isFraction(fraction) && followsDigit(at) =>
      Some(" " + Character.toString(fraction))
    case exponent if isExponent(exponent) && followsDigit(at) =>
      Some("^" + Character.toString(exponent))
    case _ => Letters.replacement(at)
  }

  override def looksBehind(codePoint: Int): Boolean =
    codePoint == 'μ' || isUpsilon(codePoint) || isFraction(codePoint) || isExponent(codePoint)

  override def looksAhead(codePoint: Int): Boolean =
    codePoint == 'μ' || isUpsilon(codePoint) || Letters.looksAhead(codePoint)

  private def isMicro(mu: Cursor): Boolean =
    mu.next.exists(Characters.isAsciiLetter) && !mu.previous.map(_.codePoint).exists { previous =>
      UCharacter.isLetter(previous) && UScript.getScript(previous) == UScript.GREEK
    }

  /** The sound of υ in ου, αυ, ευ and ηυ. A diaeresis on it, or a mark on the vowel, parts them. */
  private def digraphSound(upsilon: Cursor): Option[Char] = {
    def isOneOf(letters: String, codePoint: Int): Boolean =
      letters.indexOf(UCharacter.toLowerCase(codePoint)) >= 0
    def beforeVoiced: Boolean =
      upsilon.next.exists(next => UCharacter.isLetter(next) && !isOneOf("θκξπσςτφχψ", next))

    upsilon.previous
      .filter(vowel => vowel.marks.isEmpty && upsilon.marks.indexOf(0x0308) < 0)
      .map(_.codePoint)
      .collect {
        case vowel if isOneOf("ο", vowel) => 'u'
        case vowel if isOneOf("αεη", vowel) => if (beforeVoiced) 'v' else 'f'
      }
  }

  private def followsDigit(at: Cursor): Boolean =
    at.previous.exists(previous => Characters.isAsciiDigit(previous.codePoint))

  private def isUpsilon(codePoint: Int): Boolean = "υΥ".indexOf(Form.NFD.base(codePoint)) >= 0

  private def isFraction(codePoint: Int): Boolean =
    UCharacter.getIntPropertyValue(codePoint, UProperty.DECOMPOSITION_TYPE) ==
      DecompositionType.FRACTION

  private def isExponent(codePoint: Int): Boolean = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".indexOf(codePoint) >= 0
}
