package sparkunaccent.expressions

import org.apache.spark.sql.catalyst.analysis.TypeCheckResult
import org.apache.spark.sql.catalyst.expressions.{Expression, UnaryExpression}
import org.apache.spark.sql.catalyst.expressions.codegen.{CodegenContext, ExprCode}
import org.apache.spark.sql.types.{DataType, ObjectType, StringType}

/**
 * Stands around each argument after the text, and evaluates to the object that the function needs.
 *
 * Spark 4 takes an expression's collation from all of its children that hold strings. An object
 * holds none, so the text alone decides, as it does for `upper`. The argument itself stays in the
 * tree, where Spark resolves it, and finds the variables and subqueries in it.
 */
abstract class Argument extends UnaryExpression with StringFunction {

  final override def dataType: DataType = Argument.Type

  /** What is wrong with it, for the user. */
  def problem: Option[String]

  /** The function reports the `problem`, so that the error names the function. */
  final override def checkInputDataTypes(): TypeCheckResult = TypeCheckResult.TypeCheckSuccess

  override def sql: String = child.sql

  override def toString: String = child.toString

  protected def problemUnlessString(parameter: String): Option[String] = child.dataType match {
    case _: StringType => None
    case other => Some(s"The $parameter must be a string, not ${other.sql}.")
  }
}

object Argument {

  /** No narrower, because generated code would then name a class of ours. */
  val Type: DataType = ObjectType(classOf[AnyRef])
}

/** What goes between words. */
case class SeparatorArgument(child: Expression) extends Argument {
  override def problem: Option[String] = problemUnlessString("separator")

  override protected def nullSafeEval(separator: Any): Any = separator

  override protected def doGenCode(ctx: CodegenContext, ev: ExprCode): ExprCode =
    defineCodeGen(ctx, ev, identity)

  override protected def withNewChildInternal(newChild: Expression): Expression = copy(newChild)
}
