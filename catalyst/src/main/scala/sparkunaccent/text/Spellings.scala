package sparkunaccent.text

import java.util.Locale

import com.ibm.icu.lang.UCharacter

/** Spellings for lower-case letters. Capitals follow their word: `Übung`, `MÜLLER`. */
final case class Spellings(ofLowerCase: Map[Char, String]) extends Substitutions {
  private val byCodePoint = ofLowerCase.map { case (letter, spelling) => letter.toInt -> spelling }

  // Only a spelling of two letters or more has a case to take from the next neighbour.
  private val expanding = ofLowerCase.filter(_._2.length > 1).keys.mkString

  override def replacement(at: Cursor): Option[String] = {
    val lower = UCharacter.toLowerCase(at.codePoint)
    byCodePoint.get(lower).map { spelling =>
      def upper(letters: String): String = letters.map(UCharacter.toUpperCase(_).toChar)

      if (lower == at.codePoint) spelling
      else if (at.next.exists(next => UCharacter.isLowerCase(next) && next != 'ß'))
        upper(spelling.take(1)) + spelling.drop(1)
      else upper(spelling)
    }
  }

  override def looksAhead(codePoint: Int): Boolean =
    if (Characters.isMark(codePoint)) Form.NFD(expanding).indexOf(Form.NFD.base(codePoint)) >= 0
    else {
      val lower = UCharacter.toLowerCase(codePoint)
      lower != codePoint && expanding.indexOf(lower) >= 0
    }
}

object Spellings {
  private val DanoNorwegian =
    Spellings(Map('å' -> "aa", 'ǻ' -> "aa", 'ø' -> "oe", 'ǿ' -> "oe", 'æ' -> "ae"))

  private val ByLanguage = Map(
    "da" -> DanoNorwegian,
    "de" -> Spellings(Map('ä' -> "ae", 'ö' -> "oe", 'ü' -> "ue")),
    "es" -> Spellings(Map('ñ' -> "ñ")),
    "no" -> DanoNorwegian
  )

  val languageCodes: Seq[String] = ByLanguage.keys.toList.sorted

  def ofLanguage(code: String): Spellings = ByLanguage.getOrElse(
    code.trim.toLowerCase(Locale.ROOT),
    throw new IllegalArgumentException(
      s"Unknown language code '$code'. Use one of ${languageCodes.mkString(", ")}, or a map."
    )
  )
}
