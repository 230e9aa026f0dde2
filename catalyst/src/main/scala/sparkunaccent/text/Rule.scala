package sparkunaccent.text

/**
 * What one function does to well-formed text, written plainly, and where the text may be cut.
 *
 * The accelerator learns every answer from a rule, one segment at a time, so the result for a text
 * must be its segments' results end to end. Equal rules share their tables: make each a case class
 * or a case object.
 */
trait Rule extends Serializable {
  def apply(text: String): String

  /** Whether a segment may start here: nothing from here on interacts with the text before. */
  def startsSegment(codePoint: Int): Boolean

  /** Whether a segment that holds this must also take the next character that would start one. */
  def looksAhead(codePoint: Int): Boolean = false

  /**
   * A shortcut for a code point that does not start a segment: whether the rule leaves it alone
   * after unchanged text, and after ASCII that becomes one other ASCII character.
   */
  def passesThrough(codePoint: Int): Passage = Passage.Unsure

  /**
   * A shortcut for accents. If a code point that starts a segment has a family, then any marks of
   * that family after it vanish, and its result stays the same. None is always a safe answer.
   */
  def accentFamily(codePoint: Int): Option[AccentFamily] = None

  /** The ASCII character to write for a byte that is not well-formed UTF-8. None copies it. */
  def brokenByte: Option[Char] = None
}

/** The answer of Unicode's quick check (UAX #15, section 9) for one code point, for any rule. */
sealed abstract class Passage {

  /** The answer for a rule that applies both of two rules. */
  def and(other: Passage): Passage =
    if (this == Passage.Always || other == Passage.Unsure) other else this
}

object Passage {

  /** Quick_Check is Yes, and the combining class is 0: a Hindi vowel sign, for example. */
  case object Always extends Passage

  /** Quick_Check is Yes, but it has a combining class, so it may swap with another that has one. */
  case object AfterStarter extends Passage

  /** Quick_Check is No or Maybe. This is always a safe answer. */
  case object Unsure extends Passage
}

/** Letters and the marks that are accents on all of them. */
sealed abstract class AccentFamily

object AccentFamily {
  case object LatinAndGreek extends AccentFamily
  case object Hebrew extends AccentFamily
  case object Arabic extends AccentFamily
}
