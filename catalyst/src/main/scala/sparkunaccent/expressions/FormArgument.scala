package sparkunaccent.expressions

import org.apache.spark.sql.catalyst.expressions.Expression
import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.kernel.Accelerator
import sparkunaccent.text.Form

/** The name of a normal form, which may differ from row to row. */
case class FormArgument(child: Expression)(protected val accepted: Boolean) extends ParsedArgument {
  override protected def newParser: ArgumentParser = new FormParser
  override protected def problemOfKind: Option[String] = problemUnlessString("form")

  override protected def withNewChildInternal(newChild: Expression): Expression =
    FormArgument(newChild)(isAcceptedNow)
}

object FormArgument {
  def accelerator(): Accelerator = new Accelerator(_.asInstanceOf[Form])
}

/** Finds a row's form with no lock and no String. */
private final class FormParser extends ArgumentParser {

  // The few spellings met so far. The list is immutable, so a race can only lose an entry.
  @volatile private var seen = List.empty[(UTF8String, Form)]

  override def parse(value: Any): Form = {
    val name = value.asInstanceOf[UTF8String]
    var rest = seen
    while (rest.nonEmpty && rest.head._1 != name) rest = rest.tail
    if (rest.nonEmpty) rest.head._2
    else {
      val form = Form.named(name.toString)
      seen = (name.copy(), form) :: seen.take(15)
      form
    }
  }
}
