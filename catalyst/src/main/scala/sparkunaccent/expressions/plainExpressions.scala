package sparkunaccent.expressions

import org.apache.spark.sql.catalyst.expressions.{Expression, ExpressionDescription}

import sparkunaccent.kernel.Call
import sparkunaccent.text

@ExpressionDescription(
  usage = "_FUNC_(str[, rules]) - Returns `str` without accents, in its own script.",
  arguments = """
    Arguments:
      * str - the text. Letters such as ł, ø and ß become ASCII. Marks that are not accents, such
          as Hindi and Thai vowels, stay.
      * rules - a constant that overrides single characters: a map, or a language code such as
          'de' or 'de-AT'. The codes da, de, es, nb, nn, no and sr change the result.
  """,
  examples = """
    Examples:
      > SELECT _FUNC_('Łódź, Αθήνα, हिन्दी');
       Lodz, Αθηνα, हिन्दी
      > SELECT _FUNC_('Müller', 'de');
       Mueller
      > SELECT _FUNC_('façade à', rules => map('ç', 'ç'));
       façade a
  """
)
case class Unaccent(children: Seq[Expression]) extends TextExpression {
  override def prettyName: String = "unaccent"
  override protected def emptyCall(): Call = Rules.accelerator(text.Unaccent)
}

@ExpressionDescription(
  usage = "_FUNC_(str[, rules]) - Returns a key that ignores accents, case, width and typography.",
  arguments = """
    Arguments:
      * str - the text.
      * rules - as for unaccent. They see folded text, and the keys of a map are folded too.
  """,
  examples = """
    Examples:
      > SELECT _FUNC_('O’BRIÉN');
       o'brien
      > SELECT _FUNC_('MÜLLER', 'de');
       mueller
  """
)
case class SearchKey(children: Seq[Expression]) extends TextExpression {
  override def prettyName: String = "search_key"
  override protected def emptyCall(): Call = Rules.accelerator(text.SearchKey)
}

@ExpressionDescription(
  usage = "_FUNC_(str[, rules]) - Returns an ASCII transliteration of `str`.",
  arguments = """
    Arguments:
      * str - the text, in any script.
      * rules - as for unaccent. The codes be, bg, mk, ru, sr and uk pick that language's
          romanization.
  """,
  examples = """
    Examples:
      > SELECT _FUNC_('Москва, Ευρώπη');
       Moskva, Evropi
      > SELECT _FUNC_('Århus', 'da');
       Aarhus
      > SELECT _FUNC_('Київ', 'uk');
       Kyiv
  """
)
case class ToAscii(children: Seq[Expression]) extends TextExpression {
  override def prettyName: String = "to_ascii"
  override protected def emptyCall(): Call = Rules.accelerator(text.ToAscii)
}
