package sparkunaccent.expressions

import org.apache.spark.sql.catalyst.expressions.{Expression, ExpressionDescription}
import org.apache.spark.sql.catalyst.util.{ArrayData, GenericArrayData}
import org.apache.spark.sql.types.{ArrayType, DataType}
import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.kernel.Call
import sparkunaccent.repair._

@ExpressionDescription(
  usage = "_FUNC_(str[, charset]) - Returns `str` as it was before its UTF-8 was read in a " +
    "single-byte charset.",
  arguments = """
    Arguments:
      * str - the text.
      * charset - a constant that names the charset it was read in. Without it, that is
          Windows-1252 or ISO-8859-1, and text that may be sound stays as it is.
  """,
  examples = """
    Examples:
      > SELECT _FUNC_('José / SÃ£o Paulo');
       José / São Paulo
      > SELECT _FUNC_('NESTLÉ®');
       NESTLÉ®
      > SELECT _FUNC_('KrakĂłw', 'windows-1250');
       Kraków
  """
)
case class FixMojibake(children: Seq[Expression]) extends TextExpression {
  override def prettyName: String = "fix_mojibake"
  override protected def emptyCall(): Call = new MojibakeRepairer(Mojibake.Cautious)
}

@ExpressionDescription(
  usage = "_FUNC_(str) - Returns `str` with HTML's character references decoded.",
  arguments = """
    Arguments:
      * str - the text. Only references that end in a semicolon count.
  """,
  examples = """
    Examples:
      > SELECT _FUNC_('Caf&eacute; R&D');
       Café R&D
  """
)
case class UnescapeHtml(children: Seq[Expression]) extends TextExpression {
  override def prettyName: String = "unescape_html"
  override protected def emptyCall(): Call = new HtmlRepairer(Html.unescape)
}

@ExpressionDescription(
  usage = "_FUNC_(str) - Returns `str` without characters that cannot be seen.",
  arguments = """
    Arguments:
      * str - the text. Odd spaces become ordinary ones. Tabs and line breaks stay.
  """,
  examples = """
    Examples:
      > SELECT _FUNC_(concat('Los', char(160), 'Ánge', char(173), 'les'));
       Los Ángeles
  """
)
case class StripInvisible(children: Seq[Expression]) extends TextExpression {
  override def prettyName: String = "strip_invisible"
  override protected def emptyCall(): Call = new InvisibleRepairer
}

@ExpressionDescription(
  usage = "_FUNC_(str) - Returns what is wrong with `str`, out of broken, mojibake, " +
    "html_entities, invisible, mixed_script, not_nfc, accents and not_ascii.",
  arguments = """
    Arguments:
      * str - the text.
  """,
  examples = """
    Examples:
      > SELECT _FUNC_('SÃ£o');
       [mojibake, not_ascii]
  """
)
case class TextFindings(children: Seq[Expression]) extends TextExpression {
  override def prettyName: String = "text_findings"
  override def dataType: DataType = ArrayType(unboundedType(input.dataType), containsNull = false)
  override protected def emptyCall(): Call = new FindingsCall
}

final class FindingsCall extends Call {
  private val examiner = new Examiner

  override def result(text: Any): Any =
    FindingsCall.arrays(examiner.findings(text.asInstanceOf[UTF8String], _ => ()))
}

private object FindingsCall {

  /** By the bits of the findings. Spark never changes an array that it is given. */
  private val arrays: Array[ArrayData] = Array.tabulate(1 << Finding.all.length) { findings =>
    new GenericArrayData(Finding.names(findings).map(UTF8String.fromString).toArray[Any])
  }
}
