package sparkunaccent.expressions

import org.apache.spark.sql.catalyst.expressions.{Expression, ExpressionDescription}

import sparkunaccent.kernel.{Call, WordJoiner}
import sparkunaccent.text

@ExpressionDescription(
  usage = "_FUNC_(str[, separator[, rules]]) - Returns the words of the search_key of `str`, so " +
    "that spacing and punctuation do not count.",
  arguments = """
    Arguments:
      * str - the text. It stays in its own script.
      * separator - what goes between words. The default is one space.
      * rules - as for search_key.
  """,
  examples = """
    Examples:
      > SELECT _FUNC_(' García-López,  J.');
       garcia lopez j
      > SELECT _FUNC_('De la Cruz', '') = _FUNC_('Delacruz', '');
       true
      > SELECT _FUNC_('नई दिल्ली!', '-');
       नई-दिल्ली
  """
)
case class MatchKey(children: Seq[Expression]) extends TextExpression {
  override def prettyName: String = "match_key"
  override protected def emptyCall(): Call = new WordJoiner(Rules.accelerator(text.MatchWords))
}

@ExpressionDescription(
  usage = "_FUNC_(str[, separator[, rules]]) - Returns the words of `str` in lower-case ASCII.",
  arguments = """
    Arguments:
      * str - the text, in any script.
      * separator - what goes between words. The default is '-'.
      * rules - as for to_ascii.
  """,
  examples = """
    Examples:
      > SELECT _FUNC_('Côte d’Ivoire!');
       cote-divoire
      > SELECT _FUNC_('Größe in m²', '_', 'de');
       groesse_in_m2
  """
)
case class Slugify(children: Seq[Expression]) extends TextExpression {
  override def prettyName: String = "slugify"
  override protected def emptyCall(): Call = new WordJoiner(Rules.accelerator(text.SlugWords))
}
