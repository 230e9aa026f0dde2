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

  /** The ASCII character to write for a byte that is not well-formed UTF-8. None copies it. */
  def brokenByte: Option[Char] = None
}
