package sparkunaccent.text

import java.util.Locale

import com.ibm.icu.lang.{UCharacter, UScript}

import sparkunaccent.text.Context.{Capital, Letter}

/**
 * A table of spellings, in which the first row that fits wins. Where a text may be cut follows
 * from the rows, so nothing else needs to know of them.
 */
private[text] final class Spellings(rows: Seq[Spelling]) extends Substitutions {
  import Spellings._

  private val byLetter: Map[Int, Seq[Spelling]] = {
    val pairs = for {
      row <- rows
      listed <- row.letters.codePoints.toArray.toSeq
      letter <- Seq(listed, UCharacter.toUpperCase(listed)).distinct
    } yield letter -> row
    pairs.groupBy(_._1).map { case (letter, its) => letter -> its.map(_._2) }
  }

  private val bases = byLetter.keySet.map(Form.NFD.base)

  // A letter may come decomposed, so its base answers for it. Once a letter is deleted, the text
  // on its two sides may compose.
  private val basesLookingBehind = lettersWhere { (letter, row) =>
    row.looksBehind || row.as.isEmpty || needsCase(letter, row) && followsWholeWord(letter)
  }.map(Form.NFD.base) ++ rows.flatMap(_.after.looksPast.map(_.toInt))

  private val lookingAhead = lettersWhere((letter, row) => row.looksAhead || needsCase(letter, row))

  // Here the marks answer for a decomposed letter, which keeps the U of Ü on the fast path.
  private val marksLookingAhead = lookingAhead
    .filter(letter => Form.NFD.base(letter) != letter && !lookingAhead(Form.NFD.base(letter)))
    .flatMap(letter => Form.NFD(Character.toString(letter)).codePoints.toArray.toSeq.tail)

  override def replacement(at: Cursor): Option[String] =
    byLetter.get(at.codePoint).flatMap(_.find(_.fits(at))).map { row =>
      if (!UCharacter.isUpperCase(at.codePoint)) row.as
      else if (needsCase(at.codePoint, row) && isAmongCapitals(at)) upper(row.as)
      else upper(row.as.take(1)) + row.as.drop(1)
    }

  override def looksBehind(codePoint: Int): Boolean = basesLookingBehind(Form.NFD.base(codePoint))

  override def looksAhead(codePoint: Int): Boolean =
    if (Characters.isMark(codePoint)) marksLookingAhead(Form.NFD.base(codePoint))
    else lookingAhead(Form.NFC(Character.toString(codePoint)).codePointAt(0))

  override def replacesLetterOn(base: Int): Boolean = bases(base)

  /** `Uebung` and `MUELLER`; `Yu. Gagarin` and `KUZ'MICH`. */
  private def isAmongCapitals(at: Cursor): Boolean =
    if (!followsWholeWord(at.codePoint)) !LowerCase(at.next)
    else Capital(at.next) || !Letter(at.next) && Capital(previousInWord(at))

  /** It passes over an apostrophe that the table deletes, as in `СІМ’Я`. */
  private def previousInWord(at: Cursor): Option[Cursor] =
    at.previous.flatMap { previous =>
      val isDeleted = !Letter(Some(previous)) && replacement(previous).contains("")
      if (isDeleted) previous.previous else Some(previous)
    }

  private def lettersWhere(test: (Int, Spelling) => Boolean): Set[Int] =
    byLetter.keySet.filter(letter => byLetter(letter).exists(test(letter, _)))
}

private[text] object Spellings {

  // ß stands in words of capitals too: GRÖßE.
  private val LowerCase = Context.where(c => UCharacter.isLowerCase(c) && c != 'ß')

  def apply(rows: Spelling*): Spellings = new Spellings(rows)

  /** Whether the letter is of a script whose capitals take their case from both neighbours. */
  def followsWholeWord(letter: Int): Boolean = UScript.getScript(letter) match {
    case UScript.CYRILLIC | UScript.GREEK | UScript.ARMENIAN | UScript.GEORGIAN => true
    case _ => false
  }

  private def needsCase(letter: Int, row: Spelling): Boolean =
    UCharacter.isUpperCase(letter) && row.as.drop(1).exists(UCharacter.isLowerCase(_))

  private def upper(letters: String): String = UCharacter.toUpperCase(Locale.ROOT, letters)
}
