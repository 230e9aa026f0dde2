package sparkunaccent.expressions

import org.apache.spark.sql.Column
import org.apache.spark.sql.catalyst.expressions._
import org.apache.spark.sql.types._

import sparkunaccent.{SparkVersion, text}
import sparkunaccent.kernel.{Call, Rewriter}

/**
 * Applies a rule to every string in a value. Rebuilding the value from `withField` and `transform`
 * would lose NOT NULL and take the projection out of whole-stage code generation.
 */
abstract class NestedExpression extends TextExpression {
  protected def callOnStrings(): Rewriter

  override def dataType: DataType = resultType(input.dataType)
  override protected def stringArguments: Int = 0
  override protected def emptyCall(): Call = new NestedCall(input.dataType, callOnStrings())

  private def resultType(inputType: DataType): DataType = inputType match {
    case string: StringType => unboundedType(string)
    case array: ArrayType => array.copy(elementType = resultType(array.elementType))
    case map: MapType => map.copy(valueType = resultType(map.valueType))
    case StructType(fields) =>
      StructType(fields.map(field => field.copy(dataType = resultType(field.dataType))))
    case other => other
  }
}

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
case class UnaccentNested(children: Seq[Expression]) extends NestedExpression {
  override def prettyName: String = "unaccent_nested"
  override protected def callOnStrings(): Rewriter = Rules.accelerator(text.Unaccent)
}

/** What `UnicodeNormalizer` applies to arrays. It is no SQL function. */
case class NormalizeNested(children: Seq[Expression]) extends NestedExpression {
  override def prettyName: String = "normalize_nested"
  override protected def callOnStrings(): Rewriter = FormArgument.accelerator()
}

object NormalizeNested {
  def column(value: Column, form: String): Column = SparkVersion.column(
    NormalizeNested(Seq(SparkVersion.expression(value), FormArgument(Literal(form))(false)))
  )
}
