package sparkunaccent.text

import com.ibm.icu.lang.UCharacter
import com.ibm.icu.lang.UCharacterEnums.ECharacterCategory._

/** The words of a search key: a letter or number, and the letters, numbers and marks after it. */
final case class MatchWords(rules: Substitutions) extends Words(SearchKey(rules)) {

  // Nothing may compose with the letter before a dropped apostrophe, or the key would not be NFC.
  // So the apostrophe's marks go with it, and before a vowel jamo it is a space.
  override protected def keepWords(spelled: String): String = {
    var isInWord = false
    var isAfterApostrophe = false
    Characters.rewrite(spelled) { (codePoint, result) =>
      UCharacter.getType(codePoint) match {
        case NON_SPACING_MARK | COMBINING_SPACING_MARK =>
          if (isInWord) result.appendCodePoint(codePoint)
        case category =>
          isInWord = UCharacter.isLetter(codePoint) || isNumber(category)
          if (isAfterApostrophe && !Form.NFC.startsSegment(codePoint)) result.append(' ')
          isAfterApostrophe = codePoint == '\''
          if (!isAfterApostrophe) result.appendCodePoint(if (isInWord) codePoint else ' ')
      }
    }
  }

  private def isNumber(category: Int): Boolean =
    category == DECIMAL_DIGIT_NUMBER || category == LETTER_NUMBER || category == OTHER_NUMBER
}
