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
   * A shortcut for a code point that does not start a segment: its place in the order of marks, if
   * the rule leaves it alone after unchanged text that does not end in a mark placed later, and
   * after ASCII that becomes one other ASCII character. Place 0 may follow any mark. This is
   * Unicode's quick check, and None is always a safe answer.
   */
  def passesThrough(codePoint: Int): Option[Int] = None

  /** The ASCII character to write for a byte that is not well-formed UTF-8. None copies it. */
  def brokenByte: Option[Char] = None
}
