package sparkunaccent.text

/** One character of a text in NFC, with a view of what surrounds it. */
final class Cursor(text: String, index: Int) {
  val codePoint: Int = text.codePointAt(index)

  /** The nearest character before this one that is not a mark, ZWJ or ZWNJ. */
  def previous: Option[Cursor] = {
    var end = index
    while (end > 0 && !Characters.canBeNeighbour(text.codePointBefore(end)))
      end = text.offsetByCodePoints(end, -1)
    if (end > 0) Some(new Cursor(text, text.offsetByCodePoints(end, -1))) else None
  }

  /** The nearest character after this one that is not a mark, ZWJ or ZWNJ. */
  def next: Option[Int] = Some(nextIndex).filter(_ < text.length).map(text.codePointAt)

  /** The marks on this character, whether they are composed with it or not. */
  def marks: String =
    Characters.rewrite(Form.NFD(text.substring(index, nextIndex))) { (part, result) =>
      if (Characters.isMark(part)) result.appendCodePoint(part)
    }

  private def nextIndex: Int = {
    var start = text.offsetByCodePoints(index, 1)
    while (start < text.length && !Characters.canBeNeighbour(text.codePointAt(start)))
      start = text.offsetByCodePoints(start, 1)
    start
  }
}
