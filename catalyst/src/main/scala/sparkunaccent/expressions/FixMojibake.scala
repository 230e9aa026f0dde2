package sparkunaccent.expressions

import org.apache.spark.sql.catalyst.expressions._

import sparkunaccent.kernel.Call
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
case class FixMojibake(children: Seq[Expression]) extends TextExpression {
  override def prettyName: String = "fix_mojibake"
  override protected def emptyCall(): Call = new Utf8Repairer
}
