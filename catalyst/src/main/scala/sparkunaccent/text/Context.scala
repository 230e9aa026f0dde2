package sparkunaccent.text

import com.ibm.icu.lang.{UCharacter, UScript}

/**
 * What may stand on one side of a character. At either end of the text, nothing does.
 *
 * @param looksPast
 *   the neighbours whose own previous neighbour matters too
 */
private[text] final class Context private (
    accepts: Option[Cursor] => Boolean,
    val looksPast: String = ""
) {
  def apply(neighbour: Option[Cursor]): Boolean = accepts(neighbour)

  def unary_! : Context = new Context(!accepts(_), looksPast)
}

private[text] object Context {

  /** The ways in which people type an apostrophe inside a word. */
  final val Apostrophes = "'’‘ʼʹ′`´"

  def where(accepts: Int => Boolean): Context = new Context(_.exists(at => accepts(at.codePoint)))

  /** One of these lower-case letters, or its capital. */
  def oneOf(letters: String): Context = where(c => letters.indexOf(UCharacter.toLowerCase(c)) >= 0)

  val Anything: Context = !where(_ => false)

  // Unicode counts two of the apostrophes as letters.
  val Letter: Context = where(c => UCharacter.isLetter(c) && Apostrophes.indexOf(c) < 0)

  val Capital: Context = where(c => UCharacter.isUpperCase(c) || UCharacter.isTitleCase(c))
  val AsciiLetter: Context = where(Characters.isAsciiLetter)
  val AsciiDigit: Context = where(Characters.isAsciiDigit)
  val CyrillicLetter: Context = letterOf(UScript.CYRILLIC)
  val GreekLetter: Context = letterOf(UScript.GREEK)

  private val Apostrophe = oneOf(Apostrophes)

  /** What a word starts after. An apostrophe that follows no letter is a quote, as in `'Явір'`. */
  val WordBreak: Context = new Context(
    before => !Letter(if (Apostrophe(before)) before.flatMap(_.previous) else before),
    looksPast = Apostrophes
  )

  private def letterOf(script: Int): Context =
    where(c => UCharacter.isLetter(c) && UScript.getScript(c) == script)
}
