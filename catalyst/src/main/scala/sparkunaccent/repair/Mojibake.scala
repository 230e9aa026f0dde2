package sparkunaccent.repair

/**
 * Undoes UTF-8 that was read in a single-byte charset. docs/repair.md states the rule.
 *
 * @param isVouchedFor
 *   whether the caller named the charset, so that a row which fits both readings is repaired
 */
final case class Mojibake(misreading: Misreading, isVouchedFor: Boolean) {
  import Mojibake._

  def isWestern: Boolean = misreading == Misreading.Windows || misreading == Misreading.Latin1

  def repair(text: Text): Text = {
    var result = text
    var passes = 0
    while (passes < MaxPasses) {
      val edit = new Edit(result)
      result.foreachWellFormed(undoOnce(_, edit))
      val repaired = edit.result()
      if (repaired eq result) return result
      result = repaired
      passes += 1
    }
    result
  }

  private def undoOnce(row: Text, edit: Edit): Unit = Reading.ofWhole(row, misreading) match {
    case Some(whole) =>
      val isBetter = if (isVouchedFor) whole.gain >= 0 else whole.gain > 0 && isBest(whole, row)
      if (isBetter) whole.repair(edit) else restoreSigns(row, edit)
    case None =>
      var hasParts = false
      lazy val isOfAnotherCharset = Misreading.common.exists(_.readsBack(row))
      Reading.foreachRun(row, misreading) { run =>
        if (run.isBeyondDoubt && !run.touchesSoundLetter && !isOfAnotherCharset) {
          hasParts = true
          run.repair(edit)
        }
      }
      if (!hasParts) restoreSigns(row, edit)
  }

  /** Charsets share many characters, and a repair in the wrong one cannot be undone. */
  private def isBest(whole: Reading, row: Text): Boolean =
    whole.oddityAsRepaired < Reading.BeyondDoubt || !Misreading.common.exists { other =>
      Reading.ofWhole(row, other).exists(_.gain >= whole.gain + Reading.BeyondDoubt)
    }

  /** Windows-1252 that was read as ISO-8859-1 has controls for its signs. */
  private def restoreSigns(row: Text, edit: Edit): Unit = {
    if (isWestern && row.existsBeyondAscii(at => isLostSign(row(at))) && !hasMisreadUtf8(row))
      row.foreachBeyondAscii { at =>
        if (isLostSign(row(at)))
          edit.replace(at, row.next(at), Misreading.Windows.characterFor(row(at)))
      }
  }

  private def hasMisreadUtf8(row: Text): Boolean =
    LostBytes.existIn(row) || Misreading.common.exists { any =>
      var isFound = Reading.ofWhole(row, any).exists(_.gain > 0)
      if (any.isFollower(0x80)) Reading.foreachRun(row, any)(run => isFound ||= run.isBeyondDoubt)
      isFound
    }

  /** Plans show the charset. */
  override def toString: String = misreading.name
}

object Mojibake {

  /** What a call with no charset does. */
  val Cautious: Mojibake = Mojibake(Misreading.Windows, isVouchedFor = false)

  /** Throws IllegalArgumentException for a charset that cannot be undone. */
  def in(charset: String): Mojibake = Mojibake(Misreading.named(charset), isVouchedFor = true)

  /**
   * Three would undo three misreadings. The others are for text that looked damaged to begin with,
   * so that a second call finds nothing to do. With no limit, `Ãƒƒƒ…` would take quadratic time.
   */
  private final val MaxPasses = 8

  /** A control for whose byte Windows-1252 has a sign. U+0085 is also a line break, and stays. */
  private[repair] def isLostSign(codePoint: Int): Boolean =
    codePoint >= 0x80 && codePoint < 0xa0 && codePoint != 0x85 &&
      Misreading.Windows.characterFor(codePoint) != codePoint
}
