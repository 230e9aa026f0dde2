package sparkunaccent.expressions

import org.apache.spark.sql.catalyst.InternalRow
import org.apache.spark.sql.catalyst.expressions.{ExpressionDescription, LeafExpression, Literal}
import org.apache.spark.sql.catalyst.expressions.codegen.{CodegenContext, ExprCode}
import org.apache.spark.sql.types.{DataType, StringType}

import sparkunaccent.text.Characters

@ExpressionDescription(
  usage = "_FUNC_() - Returns the Unicode version that the results of unaccent and its kin follow.",
  examples = """
    Examples:
      > SELECT _FUNC_();
       18.0.0
  """
)
case class UnicodeVersion() extends LeafExpression {
  override def prettyName: String = "unicode_version"
  override def dataType: DataType = StringType
  override def nullable: Boolean = false
  override def foldable: Boolean = true

  override def eval(input: InternalRow): Any = version.eval(input)

  override protected def doGenCode(ctx: CodegenContext, ev: ExprCode): ExprCode =
    version.genCode(ctx)

  private def version: Literal = Literal(Characters.unicodeVersion)
}
