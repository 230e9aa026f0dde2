package sparkunaccent.repair

import sparkunaccent.kernel.bytes.Utf8

/** The damage in one value. */
final class Diagnosis(val text: Text) {
  private val repairedCautiously = Mojibake.Cautious.repair(text)

  /** For each of the common charsets in which it reads back and is no worse for it. */
  private[repair] val readings: Array[Option[Reading]] =
    Misreading.common.map(Reading.ofWhole(text, _).filter(_.gain >= 0))

  val isMojibake: Boolean =
    (repairedCautiously ne text) || readings.exists(_.exists(_.isBeyondDoubt))

  /** In the charset that suits this value best. */
  val withoutMojibake: Text =
    if (!isMojibake || (repairedCautiously ne text)) repairedCautiously
    else {
      val best = readings.indices.maxBy(readings(_).fold(-1L)(_.gain))
      Mojibake(Misreading.common(best), isVouchedFor = true).repair(text)
    }

  /** Bits of `Finding`. */
  def findings: Int =
    Finding.Broken.when(isBroken) |
      Finding.Mojibake.when(isMojibake) |
      Finding.HtmlEntities.when(Html.hasEntities(text)) |
      Finding.Invisible.when(hasInvisible(text) && hasInvisible(withoutMojibake)) |
      Finding.MixedScript.when(MixedScript.existsIn(text))

  private def isBroken: Boolean = {
    val rest = withoutMojibake
    rest.existsBeyondAscii(at => rest(at) == Utf8.Broken || rest(at) == 0xfffd) ||
    LostBytes.existIn(rest)
  }

  private def hasInvisible(any: Text): Boolean = Invisible.strip(any) ne any
}
