package sparkunaccent.repair

import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.kernel.Accelerator
import sparkunaccent.kernel.bytes.Utf8
import sparkunaccent.text.{Form, Substitutions, Unaccent}

/** Gives a value's findings, with no `Diagnosis` where a quick look will do. It serves one thread. */
final class Examiner {
  private val nfc = Accelerator.of(Form.NFC)
  private val unaccent = Accelerator.of(Examiner.rule)

  def isNfc(value: UTF8String): Boolean = !nfc.changes(value)

  /** Bits of `Finding`. `onDiagnosis` is told of each value that might be damaged. */
  def findings(value: UTF8String, onDiagnosis: Diagnosis => Unit): Int = {
    val (base, start, length) = (value.getBaseObject, value.getBaseOffset, value.numBytes)
    if (!Screens.UnprintableOrAmpersand(base, start, start + length)) 0
    else {
      val text = Repairer.textAt(base, start, length)
      val traits = Examiner.traitsOf(text)
      val damage =
        if ((traits & Examiner.Alarming) == 0) 0
        else {
          val diagnosis = new Diagnosis(text)
          onDiagnosis(diagnosis)
          diagnosis.findings
        }
      if ((traits & Examiner.BeyondAscii) == 0) damage
      else if ((traits & Examiner.NeedsContext) == 0)
        Finding.beyondAscii(damage, isNfc = true, (traits & Examiner.Accented) != 0)
      else {
        val isNormal = isNfc(value)
        val differs = if (isNormal) unaccent.changes(value) else unaccent(value) != nfc(value)
        Finding.beyondAscii(damage, isNormal, differs)
      }
    }
  }
}

private[repair] object Examiner {
  private val charsets = Misreading.common
  private val rule = Unaccent(Substitutions.Empty)

  // What a character may mean: three bits for its script, these five, and then a bit for each common
  // charset in which it is a lead, and another for each in which it is a follower.
  private final val Scripts = 7
  final val Alarming = 8
  private final val BeyondAscii = 16
  private final val Accented = 32
  private final val NeedsContext = 64
  private final val Known = 128
  private final val Leads = 8
  private final val Followers = 20
  private val AllCharsets = (1 << charsets.length) - 1

  /** Filled on first use. Threads that race write the same value. */
  private val traits = new Array[Int](0x10000)

  /**
   * The traits of all its characters. They are `Alarming` too if the text mixes scripts, has a
   * Western lookalike or the stump of one, or may read back in a common charset.
   */
  def traitsOf(text: Text): Int = {
    var seen, leads, pairs = 0
    var readers = AllCharsets
    var at = text.start
    while (at < text.end) {
      val codePoint = text(at)
      val own = traitsOf(codePoint)
      val followers = own >>> Followers
      seen |= own
      // Windows-1252 is the lowest bit.
      pairs |= leads & (if (codePoint == '?') 1 else followers)
      if (codePoint >= 0x80) readers &= own >>> Leads & ~leads | followers
      else if (codePoint != ' ') readers &= ~leads
      leads = own >>> Leads & AllCharsets
      at += Utf8.length(codePoint)
    }
    val isAlarming = (pairs & (readers | 1)) != 0 || Integer.bitCount(seen & Scripts) > 1
    if (isAlarming) seen | Alarming else seen
  }

  private def traitsOf(codePoint: Int): Int =
    if (codePoint == Utf8.Broken) Alarming | BeyondAscii | NeedsContext
    else if (codePoint >= traits.length) BeyondAscii | NeedsContext | damageTraits(codePoint)
    else {
      if (traits(codePoint) == 0) traits(codePoint) = classify(codePoint)
      traits(codePoint)
    }

  private def classify(codePoint: Int): Int = {
    def where(test: Misreading => Boolean): Int =
      charsets.indices.filter(index => test(charsets(index))).map(1 << _).sum
    val alone = Character.toString(codePoint)
    val standsAlone = rule.startsSegment(codePoint) && Form.NFC(alone) == alone
    Known | damageTraits(codePoint) | (if (codePoint < 0x80) 0 else BeyondAscii) |
      (if (!standsAlone) NeedsContext else if (rule(alone) != alone) Accented else 0) |
      where(_.isLead(codePoint)) << Leads | where(_.isFollower(codePoint)) << Followers
  }

  private def damageTraits(codePoint: Int): Int = {
    val isAlarming = Invisible.mayBe(codePoint) || "&ÂÃ\ufffd".indexOf(codePoint) >= 0
    MixedScript.scriptBit(codePoint) | (if (isAlarming) Alarming else 0)
  }
}
