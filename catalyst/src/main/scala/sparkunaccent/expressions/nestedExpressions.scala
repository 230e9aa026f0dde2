package sparkunaccent.expressions

import org.apache.spark.sql.Column
import org.apache.spark.sql.catalyst.expressions._
import org.apache.spark.sql.types._

import sparkunaccent.{SparkVersion, text}
import sparkunaccent.kernel.{Call, Rewriter}
import sparkunaccent.repair.Plan

/**
 * Applies a call to every string in a value. Rebuilding the value from `withField` and `transform`
 * would lose NOT NULL and take the projection out of whole-stage code generation.
 */
abstract class NestedExpression extends TextExpression {

  /** Gives the call for each string field, by its number. */
  protected def callsOnFields(): Int => Rewriter

  override def dataType: DataType = resultType(input.dataType)
  override protected def stringArguments: Int = 0
  override protected def emptyCall(): Call =
    if (input.dataType.isInstanceOf[StringType]) callsOnFields()(0)
    else new NestedCall(input.dataType, callsOnFields())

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
  override protected def callsOnFields(): Int => Rewriter =
    Function.const(Rules.accelerator(text.Unaccent))
}

@ExpressionDescription(
  usage = "_FUNC_(value, plan) - Mends each string field in `value` as the plan says. It serves " +
    "pyspark_ext.repair, and its arguments may change between releases.",
  examples = """
    Examples:
      > SELECT _FUNC_(struct('&amp;amp;', '&amp;amp;'), 'unescape_html;');
       {&, &amp;amp;}
  """
)
case class RepairText(children: Seq[Expression]) extends NestedExpression {
  override def prettyName: String = "_repair_text"
  override protected def callsOnFields(): Int => Rewriter = new Plan.Field(_)
}

/** What `UnicodeNormalizer` applies to arrays. It is no SQL function. */
case class NormalizeNested(children: Seq[Expression]) extends NestedExpression {
  override def prettyName: String = "normalize_nested"
  override protected def callsOnFields(): Int => Rewriter =
    Function.const(FormArgument.accelerator())
}

object NormalizeNested {
  def column(value: Column, form: String): Column = SparkVersion.column(
    NormalizeNested(Seq(SparkVersion.expression(value), FormArgument(Literal(form))(false)))
  )
}
