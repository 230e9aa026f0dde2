package sparkunaccent.expressions

import org.apache.spark.sql.catalyst.expressions._
import org.apache.spark.sql.types.{BooleanType, DataType}
import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.kernel.Call

@ExpressionDescription(
  usage = "_FUNC_(str[, form]) - Returns `str` in a Unicode normal form.",
  arguments = """
    Arguments:
      * str - the text.
      * form - 'NFC' (the default), 'NFD', 'NFKC', 'NFKD' or 'NFKC_CF', in any letter case.
  """,
  examples = """
    Examples:
      > SELECT _FUNC_('ﬁ²', 'NFKC');
       fi2
      > SELECT length(_FUNC_('é', form => 'NFD'));
       2
  """
)
case class NormalizeUnicode(children: Seq[Expression]) extends TextExpression {
  override def prettyName: String = "normalize_unicode"
  override protected def emptyCall(): Call = FormArgument.accelerator()
}

@ExpressionDescription(
  usage = "_FUNC_(str[, form]) - Returns whether normalize_unicode would leave `str` as it is.",
  arguments = """
    Arguments:
      * str - the text.
      * form - as for normalize_unicode.
  """,
  examples = """
    Examples:
      > SELECT _FUNC_('é');
       true
      > SELECT _FUNC_('é', 'NFD');
       false
  """
)
case class IsNormalized(children: Seq[Expression]) extends TextExpression {
  override def prettyName: String = "is_normalized"
  override def dataType: DataType = BooleanType
  override protected def emptyCall(): Call = new NormalFormTest
}

final class NormalFormTest extends Call {
  private val accelerator = FormArgument.accelerator()

  override def use(form: Any): Unit = accelerator.use(form)
  override def result(text: Any): Any = !accelerator.changes(text.asInstanceOf[UTF8String])
}
