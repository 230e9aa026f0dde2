package sparkunaccent.repair

import com.ibm.icu.lang.UCharacter

/** A stretch of ASCII and lookalikes in a well-formed text, which can be read in two ways. */
private[repair] final class Reading(text: Text, from: Int, until: Int, misreading: Misreading) {

  def oddityAsWritten: Long = Reading.oddityAsWritten(text, from, until)

  /** So high that nothing outweighs it, if the repair has an unassigned character. */
  lazy val oddityAsRepaired: Long = Reading.amongNeighbours(text, from, until) { oddity =>
    foreachRepaired { (_, _, codePoint) =>
      if (codePoint < 0x80 || UCharacter.isDefined(codePoint)) oddity.add(codePoint)
      else oddity.points = Long.MaxValue / 2
    }
  }

  /** Above zero if it reads better repaired, and zero if as well. */
  lazy val gain: Long = {
    val difference = oddityAsWritten - oddityAsRepaired
    if (difference < Reading.Overwhelming && isLayered) Reading.Overwhelming
    else if (difference >= 0 && difference < Reading.Overwhelming && hasSoundPart) -1
    else difference
  }

  /** `NESTLÉ® / SÃ£o` reads back as a whole, by chance. */
  private def hasSoundPart: Boolean = oddityAsRepaired >= Reading.BeyondDoubt && {
    var isFound = false
    Reading.foreachRun(text.slice(from, until), misreading) { run =>
      isFound ||= run.oddityAsWritten == 0 && run.oddityAsRepaired >= Reading.BeyondDoubt
    }
    isFound
  }

  /** Text that was misread twice is odd both ways, but no sound text reads back twice. */
  private def isLayered: Boolean = oddityAsRepaired > 0 && {
    val edit = new Edit(text.slice(from, until))
    repair(edit)
    misreading.readsBack(edit.result())
  }

  /** Whether a letter beyond ASCII, which is sound, stands right before or after it. */
  def touchesSoundLetter: Boolean =
    Seq(text(text.previous(from)), text(until)).exists(c => c >= 0x80 && UCharacter.isLetter(c))

  def isBeyondDoubt: Boolean = gain >= Reading.BeyondDoubt

  def repair(edit: Edit): Unit =
    foreachRepaired((start, end, codePoint) =>
      if (codePoint >= 0x80) edit.replace(start, end, codePoint)
    )

  private def foreachRepaired(action: Reading.Action): Unit = {
    var at = from
    while (at < until) {
      val first = text(at)
      val codePoint =
        if (first < 0x80) first else misreading.decode(text, at, restoresSpaces = true)
      val end = Misreading.endOf(text, at, codePoint)
      action(at, end, codePoint)
      at = end
    }
  }
}

private[repair] object Reading {
  final val BeyondDoubt = 2
  private final val Overwhelming = 8

  /** A function of three Ints would box them. */
  private trait Action {
    def apply(start: Int, end: Int, codePoint: Int): Unit
  }

  /** All of the text, if it reads back. */
  def ofWhole(text: Text, misreading: Misreading): Option[Reading] =
    if (misreading.readsBack(text)) Some(new Reading(text, text.start, text.end, misreading))
    else None

  /** Each run of lookalikes that stand side by side. */
  def foreachRun(text: Text, misreading: Misreading)(action: Reading => Unit): Unit = {
    var at = text.skipAscii(text.start)
    while (at < text.end) {
      val start = at
      var codePoint = misreading.decode(text, at)
      while (codePoint != Misreading.NoLookalike) {
        at = Misreading.endOf(text, at, codePoint)
        codePoint = misreading.decode(text, at)
      }
      if (at > start) action(new Reading(text, start, at, misreading))
      at = text.skipAscii(text.next(at))
    }
  }

  def oddityAsWritten(text: Text, from: Int, until: Int): Long =
    amongNeighbours(text, from, until) { oddity =>
      var at = from
      while (at < until) {
        oddity.add(text(at))
        at = text.next(at)
      }
    }

  /** The points of what `add` adds, with two characters of the text on either side. */
  private def amongNeighbours(text: Text, from: Int, until: Int)(add: Oddity => Unit): Long = {
    val oddity = new Oddity
    oddity.add(text(text.previous(text.previous(from))))
    oddity.add(text(text.previous(from)))
    add(oddity)
    oddity.add(text(until))
    oddity.add(text(text.next(until)))
    oddity.points
  }
}
