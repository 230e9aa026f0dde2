package sparkunaccent.repair

import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.kernel.Accelerator
import sparkunaccent.kernel.bytes.Utf8
import sparkunaccent.text.{Form, Substitutions, Unaccent}

/** Gives a value's findings, with no `Diagnosis` where a quick look will do. It serves one thread. */
final class Examiner {
  private val nfc = Accelerator.of(Form.NFC)
  private val unaccent = Accelerator.of(Unaccent(Substitutions.Empty))

  def isNfc(value: UTF8String): Boolean = !nfc.changes(value)

  /** Bits of `Finding`. `onDiagnosis` is told of each value that might be damaged. */
  def findings(value: UTF8String, onDiagnosis: Diagnosis => Unit): Int = {
    val (base, start, length) = (value.getBaseObject, value.getBaseOffset, value.numBytes)
    if (!Screens.UnprintableOrAmpersand(base, start, start + length)) 0
    else {
      val text = Repairer.textAt(base, start, length)
      val damage =
        if (!Examiner.mayBeDamaged(text)) 0
        else {
          val diagnosis = new Diagnosis(text)
          onDiagnosis(diagnosis)
          diagnosis.findings
        }
      if (text.skipAscii(text.start) == text.end) damage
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

  // What a character may mean: three bits for its script, these two, and then a bit for each common
  // charset in which it is a lead, and another for each in which it is a follower.
  private final val Scripts = 7
  private final val Alarming = 8
  private final val Known = 16
  private final val Leads = 5
  private final val Followers = 16
  private val AllCharsets = (1 << charsets.length) - 1

  /** Filled on first use. Threads that race write the same value. */
  private val traits = new Array[Int](0x10000)

  /** False only if a `Diagnosis` would find nothing, and no charset that the text reads back in. */
  def mayBeDamaged(text: Text): Boolean = {
    var seen, leads = 0
    var readers = AllCharsets
    var isAscii, isAfterAscii = true
    var at = text.start
    while (at < text.end) {
      val codePoint = text(at)
      val own = traitsOf(codePoint)
      val followers = own >>> Followers
      // Windows-1252 is the lowest bit. In it alone, a part of a row counts too.
      if ((leads & 1) != 0 && ((followers & 1) != 0 || codePoint == '?')) return true
      seen |= own
      if (codePoint >= 0x80) {
        readers &= own >>> Leads & ~leads | (if (isAfterAscii) 0 else followers)
        isAscii = false
      } else if (codePoint != ' ') readers &= ~leads
      isAfterAscii = codePoint < 0x80 && (codePoint != ' ' || isAfterAscii)
      leads = own >>> Leads & AllCharsets
      at += Utf8.length(codePoint)
    }
    (seen & Alarming) != 0 || Integer.bitCount(seen & Scripts) > 1 ||
    !isAscii && (readers & ~leads) != 0
  }

  private def traitsOf(codePoint: Int): Int =
    if (codePoint == Utf8.Broken) Alarming
    else if (codePoint >= traits.length) classify(codePoint)
    else {
      if (traits(codePoint) == 0) traits(codePoint) = classify(codePoint)
      traits(codePoint)
    }

  private def classify(codePoint: Int): Int = {
    def where(test: Misreading => Boolean): Int =
      charsets.indices.filter(index => test(charsets(index))).map(1 << _).sum
    val isAlarming = Invisible.mayBe(codePoint) || "&ÂÃ\ufffd".indexOf(codePoint) >= 0
    Known | MixedScript.scriptBit(codePoint) | (if (isAlarming) Alarming else 0) |
      where(_.isLead(codePoint)) << Leads | where(_.isFollower(codePoint)) << Followers
  }
}
