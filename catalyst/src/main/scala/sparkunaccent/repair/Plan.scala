package sparkunaccent.repair

import sparkunaccent.kernel.{Accelerator, Chain, Rewriter}
import sparkunaccent.kernel.bytes.Output
import sparkunaccent.text.Form

/**
 * What `repair` does to one value.
 *
 * @param text
 *   for each of the value's string fields, parted by `;`, the calls that an audit gave to use
 */
final case class Plan(text: String) {
  private val fields = text.split(";", -1)

  // Parsed here, so that a wrong charset fails at analysis.
  private val misreadings: Array[Array[Mojibake]] = fields.map { calls =>
    val charsets = Plan.MojibakeCall.findAllMatchIn(calls).map(call => Option(call.group(1)))
    charsets.toArray.distinct.map(_.fold(Mojibake.Cautious)(Mojibake.in))
  }

  /** In this order, each step gets its text before another has spoiled it. */
  private def steps(field: Int): Seq[Rewriter] = {
    def ifFound(finding: Finding)(step: => Rewriter): Seq[Rewriter] =
      if (fields.lift(field).exists(_.contains(finding.remedy))) Seq(step) else Nil
    ifFound(Finding.HtmlEntities)(new HtmlRepairer(Html.unescapeFully)) ++
      misreadings.lift(field).toList.flatMap(_.toList).map(new MojibakeRepairer(_)) ++
      ifFound(Finding.Invisible)(new InvisibleRepairer) ++
      ifFound(Finding.NotNfc)(Accelerator.of(Form.NFC))
  }

  override def toString: String = text
}

object Plan {
  private val MojibakeCall = s"${Finding.Mojibake.remedy}(?:\\([^,()]*, *'([^']*)'\\))?".r

  /** The steps for one field of the plan that it is given to use. */
  final class Field(index: Int) extends Rewriter(new Output) {
    private var steps: Rewriter = _

    override def use(plan: Any): Unit = if (steps == null) {
      val all = plan.asInstanceOf[Plan].steps(index)
      steps = all.foldRight[Rewriter](new Copier(output))(new Chain(_, _))
    }

    override def rewrite(base: AnyRef, start: Long, length: Int): Boolean =
      steps.rewrite(base, start, length)
  }

  /** Ends a chain, so that its result is in this output. */
  private final class Copier(target: Output) extends Rewriter(target) {
    override def rewrite(base: AnyRef, start: Long, length: Int): Boolean = false
  }
}
