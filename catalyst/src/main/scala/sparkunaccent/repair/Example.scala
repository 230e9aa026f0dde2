package sparkunaccent.repair

import com.ibm.icu.lang.UCharacter

import sparkunaccent.text.Characters

/** The part of a value that shows a finding, short enough for `show`. */
private[repair] object Example {
  private final val MaxLength = 20

  /** Parts overlap by half, so that what is cut at the end of one is whole in the next. */
  private final val Step = 9

  def of(text: Text, finding: Finding, findingsOf: Text => Int): String = {
    def skip(from: Int, count: Int): Int =
      (1 to count).foldLeft(from)((at, _) => text.next(at)) min text.end
    def partAt(start: Int): Text = text.slice(start, skip(start, 2 * Step))

    val part =
      if (skip(text.start, MaxLength) == text.end) text
      else {
        val starts = Iterator.iterate(text.start)(skip(_, Step)).takeWhile(_ < text.end)
        starts
          .map(partAt)
          .find(part => finding.isIn(findingsOf(part)))
          .getOrElse(partAt(text.start))
      }
    val shown = Characters.rewrite(part.toString) { (codePoint, result) =>
      val isLoose = (finding eq Finding.NotNfc) && UCharacter.getCombiningClass(codePoint) > 0
      if (isLoose || isHidden(codePoint)) result.append(escape(codePoint))
      else result.appendCodePoint(codePoint)
    }
    (if (part.start > text.start) "…" else "") + shown + (if (part.end < text.end) "…" else "")
  }

  private def isHidden(codePoint: Int): Boolean =
    Invisible.mayBe(codePoint) || !UCharacter.isPrintable(codePoint)

  /** As in Python. */
  private def escape(codePoint: Int): String = codePoint match {
    case '\t' => "\\t"
    case '\n' => "\\n"
    case '\r' => "\\r"
    case _ if codePoint <= 0xff => f"\\x$codePoint%02x"
    case _ if codePoint <= 0xffff => "\\" + f"u$codePoint%04x"
    case _ => f"\\U$codePoint%08x"
  }
}
