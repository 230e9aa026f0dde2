package sparkunaccent.repair

import com.ibm.icu.lang.{UCharacter, UProperty, UScript}
import com.ibm.icu.lang.UCharacterEnums.ECharacterCategory._
import com.ibm.icu.text.Normalizer2

import sparkunaccent.text.Characters

/**
 * Counts what is odd in a text that it is given one character at a time. The same points serve for
 * a text as it is written and as it would be repaired, in any charset. docs/repair.md lists them.
 */
private[repair] final class Oddity {
  import Oddity._

  var points = 0L

  private var last: Int = ' '
  private var lastKind = Plain
  private var beforeLast: Int = ' '
  private var beforeLastKind = Plain

  /** How many letters the last word had, if only signs beyond ASCII have come since. */
  private var wordLength = 0
  private var endsInCapitals = false
  private var followsNumber = false

  def add(character: Int): Unit = {
    // A control is judged as the sign that Windows-1252 has for its byte.
    val isControl = character >= 0x80 && character < 0xa0
    val current = if (isControl) Misreading.Windows.characterFor(character) else character
    val kind = kindOf(current)
    if (isControl || (kind & Rare) != 0) points += 1
    if ((current | last | beforeLast) >= 0x80)
      points += (if ((kind & Letter) != 0) ofLetter(current, kind) else ofSign(current, kind))

    if (last < 0x80 && last != ' ') followsNumber = Characters.isAsciiDigit(last)
    if ((kind & Letter) != 0) {
      wordLength = if ((lastKind & Letter) != 0) wordLength + 1 else 1
      endsInCapitals = (kind & lastKind & Upper) != 0
    } else if (current < 0x80) wordLength = 0
    beforeLast = last
    beforeLastKind = lastKind
    last = current
    lastKind = kind
  }

  private def ofLetter(letter: Int, kind: Int): Int =
    if ((kind & Mark) != 0) if (isStray(letter, kind)) 2 else 0
    else if ((lastKind & Letter) == 0) ofLetterAfterSign(letter, kind)
    else if ((letter | last) < 0x80) if (breaksCase(letter, kind)) 2 else 0
    else {
      val mixesScripts = scriptOf(kind) * scriptOf(lastKind) != 0 && !sameScript(kind, lastKind)
      val areAccented = letter >= 0x80 && last >= 0x80 && scriptOf(kind) == Latin
      (if (breaksCase(letter, kind)) 2
       else 0) + (if (mixesScripts) 2 else if (areAccented) 1 else 0)
    }

  private def breaksCase(letter: Int, kind: Int): Boolean =
    if ((kind & Upper) != 0) (lastKind & Lower) != 0 && last != 'ß'
    else (kind & Lower) != 0 && (lastKind & beforeLastKind & Upper) != 0 && letter != 'ß'

  private def isStray(mark: Int, kind: Int): Boolean =
    if ((lastKind & Letter) == 0) mark < 0x2000 // Later ones go on signs and emoji.
    else if (scriptOf(lastKind) == Latin) Normalizer2.getNFCInstance.composePair(last, mark) < 0
    else scriptOf(kind) * scriptOf(lastKind) != 0 && !sameScript(kind, lastKind)

  private def ofLetterAfterSign(letter: Int, kind: Int): Int =
    if (last < 0x80) 0
    else if (wordLength == 0) if ((lastKind & Sign) != 0 && letter >= 0x80) 2 else 0
    else if (last == '’' && (letter | 0x20) == 's') 0
    else if (endsInCapitals && (kind & Lower) != 0) 2
    else if ((lastKind & Joiner) == 0) if (last == '’' || last == '…') 1 else 2
    else if (letter >= 0x80 && beforeLast >= 0x80 && (kind & beforeLastKind & Upper) != 0) 1
    else if (isLikelyCapital(kind)) 1
    else 0

  /** The Š of `Å ibenik` and the Ö of `KÃ–LN`, but not `2.5 Å resolution` or `IRMÃ–MARIA`. */
  private def isLikelyCapital(nextKind: Int): Boolean =
    if (beforeLast == 'Å')
      last == 0xa0 && wordLength == 1 && (nextKind & Lower) != 0 && !followsNumber
    else beforeLast == 'Ã' && last == '–' && wordLength <= 2

  private def ofSign(sign: Int, kind: Int): Int =
    if (sign < 0x80) if ((last == 0xad || last == '´') && beforeLast >= 0x80) 1 else 0
    else if (last < 0x80 && (lastKind & Letter) == 0 || isAmount(sign)) 0
    else if ((lastKind & Letter) == 0) if (((kind | lastKind) & Sign) != 0 && last != 0xa0) 1 else 0
    else if ((kind & Sign) != 0 || last >= 0x80 && "ªº©".indexOf(sign) >= 0) 2
    else if (wordLength == 1 && beforeLast < 0x80 && isNoWord(last)) 2
    else 0

  /** Romanized Hakka has `-Â` for a last syllable. */
  private def isNoWord(letter: Int): Boolean =
    NoWords.indexOf(letter) >= 0 && !(letter == 'Â' && beforeLast == '-')

  /** As in `2×£5` and `Ø½`. */
  private def isAmount(sign: Int): Boolean =
    (last == '×' || last == 'Ø') && "\u00a0€£¥¢¼½¾²³±".indexOf(sign) >= 0
}

private[repair] object Oddity {

  /** Signs that may end a word, and signs that may stand inside one. */
  private val Closing = "”“»«‹›‘’…®™©°¹²³ªº†‡•"
  private val Joining = "\u00a0\u00ad–—·´"

  /** Leads that are a word in no language. */
  private val NoWords = "ÂÃÎÏÐÑĂĆĹ"

  // A kind is these bits, and above them one more than the number of its script.
  private final val Plain = 1
  private final val Letter = 2
  private final val Upper = 4
  private final val Lower = 8
  private final val Mark = 16
  private final val Joiner = 32
  private final val Sign = 64
  private final val Rare = 128
  private final val Latin = UScript.LATIN + 1

  private def scriptOf(kind: Int): Int = kind >>> 8

  private def sameScript(kind: Int, other: Int): Boolean = scriptOf(kind) == scriptOf(other)

  /** Filled on first use. Threads that race write the same value. */
  private val kinds = new Array[Int](0x10000)

  private def kindOf(codePoint: Int): Int =
    if (codePoint >= kinds.length) classify(codePoint)
    else {
      if (kinds(codePoint) == 0) kinds(codePoint) = classify(codePoint)
      kinds(codePoint)
    }

  /** A letter or mark that is not in everyday use (UTS #39), or a private character. */
  def isRare(codePoint: Int): Boolean = (kindOf(codePoint) & Rare) != 0

  def isAllowed(codePoint: Int): Boolean =
    UCharacter.getIntPropertyValue(codePoint, UProperty.IDENTIFIER_STATUS) ==
      UCharacter.IdentifierStatus.ALLOWED.ordinal

  private def classify(codePoint: Int): Int =
    if (Closing.indexOf(codePoint) >= 0) Plain
    else if (Joining.indexOf(codePoint) >= 0) Joiner
    else if (Characters.isMark(codePoint)) Mark | ofLetter(codePoint)
    else
      UCharacter.getType(codePoint) match {
        case UPPERCASE_LETTER | TITLECASE_LETTER => Upper | ofLetter(codePoint)
        case LOWERCASE_LETTER => Lower | ofLetter(codePoint)
        case MODIFIER_LETTER | OTHER_LETTER => ofLetter(codePoint)
        case PRIVATE_USE => Rare
        case _ if codePoint >= 0x700 && codePoint < 0x2000 => Joiner | Rare
        // The punctuation of other scripts, and emoji, go with their letters.
        case _ if codePoint < 0x80 || codePoint >= 0x370 && codePoint < 0x2013 => Joiner
        case _ if codePoint > 0x25ff || UCharacter.getType(codePoint) == FORMAT => Joiner
        case _ => Sign
      }

  private def ofLetter(codePoint: Int): Int = {
    val script = UScript.getScript(codePoint) match {
      case UScript.COMMON | UScript.INHERITED => -1
      case _ if codePoint == 'μ' => -1 // It starts the names of units in any script.
      case UScript.HIRAGANA | UScript.KATAKANA | UScript.HANGUL => UScript.HAN
      case other => other
    }
    val isEveryday = codePoint < 0x180 && codePoint != 'µ' || isAllowed(codePoint)
    script + 1 << 8 | Letter | (if (isEveryday) 0 else Rare)
  }
}
