package sparkunaccent.repair

import org.apache.spark.unsafe.types.UTF8String

/** What `audit` knows of one string field, from the values that it has seen. */
final class FieldAudit extends Serializable {
  import Finding.{Broken, HtmlEntities, NotNfc, all}

  var rows = 0L
  var nulls = 0L

  private val counts = new Array[Long](all.length)
  private val examples = new Array[String](all.length)
  private val votes = new CharsetVotes

  /** By finding: those that come to light once it is mended, as `&nbsp;` hides an invisible one. */
  private val hidden = new Array[Int](all.length)

  def add(value: UTF8String, examiner: Examiner): Unit = {
    rows += 1
    if (value == null) nulls += 1
    else {
      var findings = examiner.findings(value, lookBehind(_, examiner))
      while (findings != 0) {
        val index = Integer.numberOfTrailingZeros(findings)
        if (counts(index) == 0)
          examples(index) = Example.of(Text(value.getBytes), all(index), findingsOf(_, examiner))
        counts(index) += 1
        findings &= findings - 1
      }
    }
  }

  /** Mends the value as `repair` would, to see what each step leaves. */
  private def lookBehind(value: Diagnosis, examiner: Examiner): Unit = {
    val decoded = Html.unescapeFully(value.text)
    val diagnosis = if (decoded eq value.text) value else new Diagnosis(decoded)
    votes.add(diagnosis)
    val stripped = Invisible.strip(diagnosis.withoutMojibake)
    if (stripped ne value.text) {
      val first =
        if (diagnosis ne value) HtmlEntities
        else if (value.isMojibake) Finding.Mojibake
        else Finding.Invisible
      hidden(first.index) |= ~first.bit & (
        Finding.Mojibake.when(diagnosis.isMojibake) |
          Finding.Invisible.when(stripped ne diagnosis.withoutMojibake) |
          NotNfc.when(!examiner.isNfc(asValue(stripped)))
      )
    }
  }

  private def findingsOf(text: Text, examiner: Examiner): Int =
    examiner.findings(asValue(text), _ => ())

  private def asValue(text: Text): UTF8String =
    UTF8String.fromBytes(text.bytes, text.start, text.end - text.start)

  def addAll(other: FieldAudit): Unit = {
    rows += other.rows
    nulls += other.nulls
    votes.addAll(other.votes)
    for (index <- counts.indices) {
      if (counts(index) == 0) examples(index) = other.examples(index)
      counts(index) += other.counts(index)
      hidden(index) |= other.hidden(index)
    }
  }

  /** For each finding: its name, its count, an example, and what to use. */
  def lines: Seq[(String, Long, String, String)] = {
    val found = all.filter(has).map(f => (f.name, counts(f.index), examples(f.index), use(f)))
    if (found.isEmpty) Seq(("none", 0L, "", "")) else found
  }

  private def has(finding: Finding): Boolean = counts(finding.index) > 0

  /** Any other function would make misread or escaped text impossible to repair. */
  private def use(finding: Finding): String =
    if (finding == Broken) finding.remedy
    else if (finding == Finding.Mojibake || finding == HtmlEntities) callsFor(finding)
    else if (has(Finding.Mojibake) || has(HtmlEntities)) "repair"
    else if (has(Broken)) Broken.remedy
    else callsFor(finding)

  private def callsFor(finding: Finding): String = {
    val steps = finding +: all.filter(next => next.isIn(hidden(finding.index)) && !has(next))
    steps
      .flatMap(step => if (step == Finding.Mojibake) votes.calls else List(step.remedy))
      .mkString(", ")
  }
}
