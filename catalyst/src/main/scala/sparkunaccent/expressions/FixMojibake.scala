package sparkunaccent.expressions

import org.apache.spark.sql.catalyst.expressions._
import org.apache.spark.sql.catalyst.expressions.codegen.{CodegenContext, ExprCode}
import org.apache.spark.sql.types.DataType
import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.mojibake.Utf8Repairer

@ExpressionDescription(
  usage = "_FUNC_(str) - Returns `str` as it was before its UTF-8 was read as Windows-1252 or " +
    "ISO-8859-1. Sound text stays as it is.",
  arguments = """
    Arguments:
      * str - the text.
  """,
  examples = """
    Examples:
      > SELECT _FUNC_('José / SÃ£o Paulo');
       José / São Paulo
      > SELECT _FUNC_('NESTLÉ®');
       NESTLÉ®
  """
)
case class FixMojibake(input: Expression) extends UnaryExpression with StringFunction {
  override def prettyName: String = "fix_mojibake"
  override def child: Expression = input
  override def dataType: DataType = unboundedType(input.dataType)
  override protected def stringArguments: Int = 1

  override protected def nullSafeEval(value: Any): Any =
    Utf8Repairer.repair(value.asInstanceOf[UTF8String])

  override protected def doGenCode(ctx: CodegenContext, ev: ExprCode): ExprCode = {
    val (className, repairer) = (classOf[Utf8Repairer].getName, "sparkUnaccentRepairer")
    ctx.addImmutableStateIfNotExists(className, repairer, field => s"$field = new $className();")
    def changed(text: String): String = s"$repairer.rewrite(${KernelCode.address(text)})"
    defineCodeGen(ctx, ev, text => KernelCode.toText(s"$repairer.output()", changed(text), text))
  }

  override protected def withNewChildInternal(child: Expression): Expression = copy(child)
}
