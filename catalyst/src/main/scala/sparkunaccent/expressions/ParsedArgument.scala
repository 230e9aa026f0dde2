package sparkunaccent.expressions

import org.apache.spark.SparkThrowable
import org.apache.spark.sql.catalyst.InternalRow
import org.apache.spark.sql.catalyst.expressions.Literal
import org.apache.spark.sql.catalyst.expressions.codegen.{CodegenContext, ExprCode}

/** Reads an argument's value, which is not NULL. A wrong one is an IllegalArgumentException. */
trait ArgumentParser extends Serializable {
  def parse(value: Any): AnyRef
}

/**
 * An argument whose value may be wrong.
 *
 * A constant is parsed during analysis, and the optimizer folds it to a literal of the result. Any
 * other value is parsed when its row is read.
 */
abstract class ParsedArgument extends Argument {

  /**
   * Whether an earlier copy of this node passed analysis. The optimizer may make a wrong constant
   * of a column, and Spark would report a check that fails so late as a fault of its own.
   *
   * It belongs in a second parameter list, so that it takes no part in equality.
   */
  protected def accepted: Boolean

  protected def newParser: ArgumentParser

  /** What is wrong with it, whatever its value. */
  protected def problemOfKind: Option[String]

  final override def problem: Option[String] =
    if (accepted) None else problemOfKind.orElse(constant.flatMap(_.swap.toOption))

  protected def problemUnlessConstant(parameter: String): Option[String] =
    if (Constants.isConstant(child)) None
    else Some(s"The $parameter must be a constant, not a column or another row value.")

  /** The value of `accepted` for a copy. */
  protected def isAcceptedNow: Boolean = accepted || resolved && problem.isEmpty

  override protected def otherCopyArgs: Seq[AnyRef] = Seq(Boolean.box(accepted))

  override def foldable: Boolean = resolved && constant.exists(_.isRight)

  override def eval(input: InternalRow): Any = constant match {
    case Some(Right(parsed)) => parsed
    case _ => super.eval(input)
  }

  override protected def nullSafeEval(value: Any): Any = parser.parse(value)

  override protected def doGenCode(ctx: CodegenContext, ev: ExprCode): ExprCode =
    if (foldable) Literal(eval(), dataType).genCode(ctx)
    else {
      val reference = ctx.addReferenceObj("parser", parser.parse _, "scala.Function1")
      defineCodeGen(ctx, ev, value => s"$reference.apply($value)")
    }

  @transient private lazy val parser: ArgumentParser = newParser

  /** The parsed value or its fault, if the value can be had before the query runs. */
  @transient private lazy val constant: Option[Either[String, AnyRef]] =
    if (problemOfKind.nonEmpty) None
    else
      try Constants.valueOf(child).map(value => Right(Option(value).map(parser.parse).orNull))
      catch {
        // As for Spark's own functions, `1 / 0` fails only in a row that needs it.
        case failure: SparkThrowable if !isAboutMapKey(failure) => None
        case wrong @ (_: IllegalArgumentException | _: SparkThrowable) =>
          Some(Left(wrong.getMessage))
      }

  private def isAboutMapKey(failure: SparkThrowable): Boolean =
    Seq("DUPLICATED_MAP_KEY", "NULL_MAP_KEY").contains(StringFunction.errorClass(failure))
}
