package sparkunaccent.text

import com.ibm.icu.lang.{UCharacter, UProperty}
import com.ibm.icu.lang.UCharacter.DecompositionType

/** Characters that people type in place of one another, or leave out. */
private[text] object Variants {
  final val MiddleDot = '·'

  private final val Nukta = 0x093c

  // In ड़ and ढ़ the nukta makes a letter of Hindi's own. In these it marks a borrowed sound.
  private val WithOptionalNukta = "कखगजफ"

  private val Plain: Map[Int, String] = Seq(
    "´‘’‚‛′‹›ʹʻʼʽʾʿ`\u05f3" -> "'",
    "“”„‟″«»ʺ\u05f4" -> "\"",
    "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u05be" -> "-",
    "°" -> "o",
    "\u0671" -> "\u0627", // alef
    "\u0649\u06cc" -> "\u064a", // yeh
    "\u06a9" -> "\u0643", // kaf
    "\u0629\u06c1\u06c3\u06d5" -> "\u0647", // heh
    "ヵゕ" -> "か",
    "ヶゖ" -> "け",
    "\u309b" -> "\u3099", // voicing marks
    "\u309c" -> "\u309a",
    "\u0345\u0640\u0653\u0654\u0655" -> "" // iota subscript, tatweel, madda and hamza
  ).flatMap { case (variants, plain) => variants.map(_.toInt -> plain) }.toMap

  private val LetterL = Context.oneOf("l")

  /** For text in NFD. */
  def replace(text: String): String = {
    // An accent goes with the sign that it sits on: U+0385 is ¨ and an acute.
    var isBaseDeleted = false
    Cursor.rewrite(Lookalikes.replace(text)) { (at, result) =>
      val codePoint = at.codePoint
      if (Characters.canBeNeighbour(codePoint))
        isBaseDeleted = isSpacingAccent(codePoint) || isCatalanDot(at)
      val isDeleted =
        if (codePoint == Nukta)
          result.length > 0 && WithOptionalNukta.contains(result.charAt(result.length - 1))
        else
          isBaseDeleted && (Characters.canBeNeighbour(codePoint) || Accents.mayBeAccent(codePoint))
      if (!isDeleted) plain(codePoint).fold(result.appendCodePoint(codePoint))(result.append)
    }
  }

  /** Whether `replace` may change a character that is not a mark. */
  def mayReplace(codePoint: Int): Boolean =
    codePoint == MiddleDot || isSpacingAccent(codePoint) || plain(codePoint).nonEmpty

  /** An accent typed on its own, such as `¨`. People type `´` for an apostrophe. */
  def isSpacingAccent(codePoint: Int): Boolean =
    codePoint == 'ˆ' || codePoint == 'ˇ' ||
      isSpaceWithMarks(codePoint) && !Plain.contains(Form.NFD.base(codePoint))

  private def isSpaceWithMarks(codePoint: Int): Boolean =
    UCharacter.getIntPropertyValue(codePoint, UProperty.DECOMPOSITION_TYPE) !=
      DecompositionType.NONE && {
        val parts = Form.NFKD(Character.toString(codePoint))
        parts.length > 1 && parts.head == ' ' && parts.tail.forall(Characters.isMark(_))
      }

  private def isCatalanDot(at: Cursor): Boolean =
    at.codePoint == MiddleDot && LetterL(at.previous) && LetterL(at.next)

  private def plain(codePoint: Int): Option[String] =
    if (UCharacter.isDigit(codePoint)) Some(UCharacter.digit(codePoint).toString)
    else Plain.get(codePoint).orElse(Kana.toHiragana(codePoint))
}
