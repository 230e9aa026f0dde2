package sparkunaccent.expressions

import org.apache.spark.sql.catalyst.expressions._
import org.apache.spark.sql.catalyst.expressions.codegen.{CodeGenerator, CodegenContext, ExprCode}
import org.apache.spark.sql.types._

import sparkunaccent.text

/**
 * What `unaccent_columns` applies to nested columns. Rebuilding them from `withField` and
 * `transform` would lose NOT NULL and take the projection out of whole-stage code generation.
 */
@ExpressionDescription(
  usage = "_FUNC_(value[, rules]) - Returns `value` with every string in it unaccented.",
  arguments = """
    Arguments:
      * value - any value. Structs, arrays and map values are searched. Map keys stay as they are.
      * rules - as for unaccent.
  """,
  examples = """
    Examples:
      > SELECT _FUNC_(map('clé', array('Łódź', NULL)));
       {"clé":["Lodz",null]}
  """
)
case class UnaccentNested(input: Expression, rules: Expression)
    extends RulesExpression(text.Unaccent) {
  override def prettyName: String = "unaccent_nested"
  override def dataType: DataType = resultType(input.dataType)
  override protected def stringArguments: Int = 0

  private def resultType(inputType: DataType): DataType = inputType match {
    case string: StringType => unboundedType(string)
    case array: ArrayType => array.copy(elementType = resultType(array.elementType))
    case map: MapType => map.copy(valueType = resultType(map.valueType))
    case StructType(fields) =>
      StructType(fields.map(field => field.copy(dataType = resultType(field.dataType))))
    case other => other
  }

  @transient private lazy val rewriter = new NestedRewriter(input.dataType, accelerator)

  override protected def nullSafeEval(value: Any, rules: Any): Any = rewriter(value)

  override protected def doGenCode(ctx: CodegenContext, ev: ExprCode): ExprCode = {
    val className = classOf[NestedRewriter].getName
    val inputType = ctx.addReferenceObj("type", input.dataType, classOf[DataType].getName)
    val create = s"new $className($inputType, ${acceleratorCode(ctx)})"
    val rewriter = ctx.addMutableState(className, "rewriter", field => s"$field = $create;")
    val resultClass = CodeGenerator.boxedType(dataType)
    defineCodeGen(ctx, ev, (value, _) => s"($resultClass) $rewriter.apply($value)")
  }

  override protected def withNewChildrenInternal(left: Expression, right: Expression): Expression =
    copy(left, right)
}
