package sparkunaccent.expressions

import org.apache.spark.sql.catalyst.expressions.Expression

import sparkunaccent.repair.{Mojibake, Plan}

/** A constant string that is parsed into an object. */
case class ConstantArgument(child: Expression, kind: ConstantArgument.Kind)(
    protected val accepted: Boolean
) extends ParsedArgument {
  override protected def newParser: ArgumentParser = kind

  override protected def problemOfKind: Option[String] =
    problemUnlessConstant(kind.name).orElse(problemUnlessString(kind.name))

  override protected def withNewChildInternal(newChild: Expression): Expression =
    ConstantArgument(newChild, kind)(isAcceptedNow)
}

object ConstantArgument {
  sealed trait Kind extends ArgumentParser {
    def name: String
  }

  case object OfCharset extends Kind {
    override def name: String = "charset"
    override def parse(value: Any): AnyRef = Mojibake.in(value.toString)
  }

  case object OfPlan extends Kind {
    override def name: String = "plan"
    override def parse(value: Any): AnyRef = Plan(value.toString)
  }
}
