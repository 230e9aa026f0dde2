package sparkunaccent.repair

/** One thing that may be wrong with a value. A value's findings are an Int, with a bit for each. */
final class Finding private (val index: Int, val name: String, val remedy: String) {
  val bit: Int = 1 << index

  def when(holds: Boolean): Int = if (holds) bit else 0

  def isIn(findings: Int): Boolean = (findings & bit) != 0
}

object Finding {
  val Broken = new Finding(0, "broken", "the right encoding")
  val Mojibake = new Finding(1, "mojibake", "fix_mojibake")
  val HtmlEntities = new Finding(2, "html_entities", "unescape_html")
  val Invisible = new Finding(3, "invisible", "strip_invisible")
  val MixedScript = new Finding(4, "mixed_script", "a correction by hand")
  val NotNfc = new Finding(5, "not_nfc", "normalize_unicode")
  val Accents = new Finding(6, "accents", "unaccent")
  val NotAscii = new Finding(7, "not_ascii", "to_ascii")

  val all: Seq[Finding] =
    Seq(Broken, Mojibake, HtmlEntities, Invisible, MixedScript, NotNfc, Accents, NotAscii)

  def names(findings: Int): Seq[String] = all.filter(_.isIn(findings)).map(_.name)

  /** All the findings of a value that is not ASCII, from those of its `Diagnosis`. */
  def beyondAscii(damage: Int, isNfc: Boolean, unaccentDiffersFromNfc: Boolean): Int =
    damage | NotNfc.when(!isNfc) | NotAscii.bit |
      Accents.when(unaccentDiffersFromNfc && !Mojibake.isIn(damage))
}
