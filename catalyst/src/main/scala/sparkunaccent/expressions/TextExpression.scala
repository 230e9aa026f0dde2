package sparkunaccent.expressions

import org.apache.spark.sql.catalyst.InternalRow
import org.apache.spark.sql.catalyst.analysis.TypeCheckResult
import org.apache.spark.sql.catalyst.expressions.{Expression, Literal}
import org.apache.spark.sql.catalyst.expressions.codegen._
import org.apache.spark.sql.catalyst.expressions.codegen.Block._
import org.apache.spark.sql.types.DataType

import sparkunaccent.kernel.Call
import sparkunaccent.repair.Mojibake

/**
 * A function of a text, which a `Call` computes. Each child after the text is an `Argument`, until
 * the optimizer folds it.
 *
 * A subclass is a case class whose one parameter is `children`.
 */
abstract class TextExpression extends Expression with StringFunction with Serializable {

  /** A call that has been given no argument yet. */
  protected def emptyCall(): Call

  def input: Expression = children.head

  /** A call that has its constants. They travel as objects, so no user's text goes into Java. */
  final def newCall(): Call = {
    val call = emptyCall()
    children.tail.filter(isConstant).foreach(constant => call.use(constant.eval()))
    call
  }

  /** The arguments that are evaluated in each row. */
  @transient final lazy val rowArguments: List[Expression] =
    children.tail.filterNot(isConstant).toList

  /** Not all that is foldable: `1 / 0` must fail only in a row that needs it. */
  private def isConstant(argument: Expression): Boolean =
    argument.isInstanceOf[Literal] && !argument.nullable

  @transient private lazy val ownCall = newCall()

  /** Spark gives each thread its own copy of such an expression, and so its own `ownCall`. */
  override def stateful: Boolean = true

  override def dataType: DataType = unboundedType(input.dataType)
  override def nullable: Boolean = children.exists(_.nullable)
  override def foldable: Boolean = children.forall(_.foldable)

  override def eval(row: InternalRow): Any = {
    val value = input.eval(row)
    def isGiven(argument: Any): Boolean = argument != null && { ownCall.use(argument); true }
    if (value != null && rowArguments.forall(each => isGiven(each.eval(row)))) ownCall.result(value)
    else null
  }

  /**
   * Kept short: a table may have 100 calls in one method, and the JIT skips a long method.
   *
   * It names no class of ours. On a shared server, Spark may compile it in a thread whose class
   * loader has another client's copy of the jar, or none.
   */
  override protected def doGenCode(ctx: CodegenContext, ev: ExprCode): ExprCode = {
    val (function, consumer) = ("java.util.function.Function", "java.util.function.Consumer")
    // With its name in the code, each function gets a class, and so a JIT profile, of its own.
    val maker = ctx.addReferenceObj(prettyName, () => newCall(), "scala.Function0")
    val call = ctx.addMutableState(function, "call", to => s"$to = ($function) $maker.apply();")
    val text = input.genCode(ctx)
    val isNull = if (rowArguments.isEmpty) text.isNull else ev.isNull
    val giveArguments = rowArguments.map(_.genCode(ctx)).map { argument =>
      s"""if (!$isNull) {
        |  ${argument.code}
        |  if (${argument.isNull}) $isNull = true;
        |  else (($consumer) $call).accept(${argument.value});
        |}""".stripMargin
    }
    val (javaType, boxed) = (CodeGenerator.javaType(dataType), CodeGenerator.boxedType(dataType))
    val code = code"""
      ${text.code}
      ${if (rowArguments.isEmpty) "" else s"boolean $isNull = ${text.isNull};"}
      ${giveArguments.mkString("\n")}
      $javaType ${ev.value} = ${CodeGenerator.defaultValue(dataType)};
      if (!$isNull) ${ev.value} = ($boxed) $call.apply(${text.value});"""
    ExprCode(code, if (nullable) isNull else FalseLiteral, ev.value)
  }

  override def checkInputDataTypes(): TypeCheckResult =
    children.collect { case argument: Argument => argument.problem }.flatten.headOption match {
      case Some(problem) => TypeCheckResult.TypeCheckFailure(problem.stripSuffix("."))
      case None => super.checkInputDataTypes()
    }

  override def sql: String = givenArguments.map(_.sql).mkString(s"$prettyName(", ", ", ")")

  override def toString: String = givenArguments.mkString(s"$prettyName(", ", ", ")")

  private def givenArguments: Seq[Expression] = children.filter {
    case Literal(value, _) => !Rules.isAbsent(value) && value != Mojibake.Cautious
    case _ => true
  }

  override protected def withNewChildrenInternal(children: IndexedSeq[Expression]): Expression =
    getClass.getConstructors.head.newInstance(children).asInstanceOf[Expression]
}
