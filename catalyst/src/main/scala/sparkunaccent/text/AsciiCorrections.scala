package sparkunaccent.text

import java.util.Locale

import com.anyascii.AnyAscii
import com.ibm.icu.lang.{UCharacter, UProperty}
import com.ibm.icu.lang.UCharacter.DecompositionType

import sparkunaccent.text.Context._

/** What AnyAscii gets wrong, mostly because it sees one character at a time. */
private[text] object AsciiCorrections {
  private val Numero = Spelling("°", "o", after = oneOf("n"))

  private val Letters = Spellings(
    Spelling("þ", "th"),
    Spelling("æ", "ae"),
    Spelling("œ", "oe"),
    Spelling("ə", "a"),
    Spelling("ʻʽʿ", "'"),
    Spelling("·", "", after = oneOf("l"), before = oneOf("l")),
    Numero,
    Spelling("γ", "n", before = oneOf("γξχ")),
    Spelling("ո", "u", before = oneOf("ւ")),
    Spelling("ւ", "", after = oneOf("ո")),
    Spelling("ո", "vo", after = WordBreak),
    Spelling("ե", "ye", after = WordBreak),
    Spelling("اأآٱ", "a"),
    Spelling("إ", "i")
  )

  /** AnyAscii's own spellings. In a table, they take the case of their word. */
  private val Capitals = for {
    capital <- 0x0370 until 0xa6a0 // Greek to Cyrillic Extended-B, with Georgian
    if UCharacter.isUpperCase(capital) && Spellings.followsWholeWord(capital)
    letter = Character.toString(capital)
    spelled = AnyAscii.transliterate(capital)
    if spelled.length > 1 && Unaccent(Substitutions.Empty)(letter) == letter
  } yield Spelling(letter, spelled)

  val all: Substitutions = withCapitals(Capitals)

  /** Ж is always `ZH`, which needs no look at its neighbours. */
  val inAnyCase: Substitutions =
    withCapitals(Capitals.map(row => row.copy(as = row.as.toUpperCase(Locale.ROOT))))

  /** Whether this is the degree sign of `N°`. */
  def isNumero(at: Cursor): Boolean = at.codePoint == '°' && Numero.fits(at)

  private def withCapitals(rows: Seq[Spelling]): Substitutions =
    new Substitutions.Chained(Letters, new Spellings(rows), GreekSounds, Kana, Numbers, Silent)

  /** υ in ου, αυ, ευ and ηυ, and μ typed for the micro sign. */
  private object GreekSounds extends Substitutions {
    private val Voiceless = oneOf("θκξπσςτφχψ")
    private val Omicron = oneOf("ο")
    private val OtherVowel = oneOf("αεη")

    override def replacement(at: Cursor): Option[String] = at.codePoint match {
      case 'μ' if AsciiLetter(at.next) && !GreekLetter(at.previous) => Some("u")
      case upsilon if isUpsilon(upsilon) =>
        digraphSound(at)
          .map(sound => if (UCharacter.isLowerCase(upsilon)) sound else sound.toUpper)
          .map(_.toString)
      case _ => None
    }

    override def looksBehind(codePoint: Int): Boolean = codePoint == 'μ' || isUpsilon(codePoint)

    override def looksAhead(codePoint: Int): Boolean = looksBehind(codePoint)

    override def replacesLetterOn(base: Int): Boolean = looksBehind(base)

    /** A diaeresis on the υ, or a mark on the vowel, parts the two. */
    private def digraphSound(upsilon: Cursor): Option[Char] = {
      val vowel = upsilon.previous.filter(_.marks.isEmpty && upsilon.marks.indexOf(0x0308) < 0)
      if (Omicron(vowel)) Some('u')
      else if (!OtherVowel(vowel)) None
      else if (Letter(upsilon.next) && !Voiceless(upsilon.next)) Some('v')
      else Some('f')
    }

    private def isUpsilon(codePoint: Int): Boolean = "υΥ".indexOf(Form.NFD.base(codePoint)) >= 0
  }

  /** Keeps a fraction or an exponent apart from the number before it. */
  private object Numbers extends Substitutions {
    override def replacement(at: Cursor): Option[String] =
      prefix(at.codePoint)
        .filter(_ => AsciiDigit(at.previous))
        .map(_ + Character.toString(at.codePoint))

    override def looksBehind(codePoint: Int): Boolean = prefix(codePoint).nonEmpty

    private def prefix(codePoint: Int): Option[String] =
      if (isFraction(codePoint)) Some(" ")
      else if ("⁰¹²³⁴⁵⁶⁷⁸⁹⁻".indexOf(codePoint) >= 0) Some("^")
      else None

    private def isFraction(codePoint: Int): Boolean =
      UCharacter.getIntPropertyValue(codePoint, UProperty.DECOMPOSITION_TYPE) ==
        DecompositionType.FRACTION
  }

  /** Spacing accents, and the tag characters that spell out a flag. */
  private object Silent extends Substitutions {
    override def replacement(at: Cursor): Option[String] =
      if (isSilent(at.codePoint)) Some("") else None

    // The text on its two sides may compose.
    override def looksBehind(codePoint: Int): Boolean = isSilent(codePoint)

    private def isSilent(codePoint: Int): Boolean =
      Variants.isSpacingAccent(codePoint) || codePoint >= 0xe0020 && codePoint <= 0xe007f
  }
}
