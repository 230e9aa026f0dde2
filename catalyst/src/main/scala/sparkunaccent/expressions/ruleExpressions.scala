package sparkunaccent.expressions

import org.apache.spark.sql.catalyst.expressions._
import org.apache.spark.sql.catalyst.expressions.codegen.{CodegenContext, ExprCode}
import org.apache.spark.unsafe.types.UTF8String

import sparkunaccent.kernel.Slugs
import sparkunaccent.text
import sparkunaccent.text.{Rule, Substitutions}

/** A function of the shape `f(str, rules)`. */
abstract class RulesExpression(ruleFor: Substitutions => Rule)
    extends BinaryExpression
    with TextExpression
    with Serializable {
  def rules: Expression

  override def left: Expression = input
  override def right: Expression = rules
  override protected def stringArguments: Int = 1
  override protected def rule: Rule = ruleFor(RulesArgument.parse(rules))

  override protected def nullSafeEval(value: Any, rules: Any): Any =
    accelerator(value.asInstanceOf[UTF8String])

  override protected def doGenCode(ctx: CodegenContext, ev: ExprCode): ExprCode =
    defineCodeGen(ctx, ev, (value, _) => rewriteCode(ctx, acceleratorCode(ctx), value))
}

@ExpressionDescription(
  usage = "_FUNC_(str[, rules]) - Returns `str` without accents, in its own script.",
  arguments = """
    Arguments:
      * str - the text. Letters such as ł, ø and ß become ASCII. Marks that are not accents, such
          as Hindi and Thai vowels, stay.
      * rules - a constant that overrides single characters: 'da', 'de', 'es', 'no' or a map.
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
case class Unaccent(input: Expression, rules: Expression) extends RulesExpression(text.Unaccent) {
  override def prettyName: String = "unaccent"
  override protected def withNewChildrenInternal(left: Expression, right: Expression): Expression =
    copy(left, right)
}

@ExpressionDescription(
  usage = "_FUNC_(str[, rules]) - Returns a key that ignores accents, case, width and typography.",
  arguments = """
    Arguments:
      * str - the text.
      * rules - as for unaccent. They see lower-case text.
  """,
  examples = """
    Examples:
      > SELECT _FUNC_('O’BRIÉN');
       o'brien
      > SELECT _FUNC_('MÜLLER', 'de');
       mueller
  """
)
case class SearchKey(input: Expression, rules: Expression) extends RulesExpression(text.SearchKey) {
  override def prettyName: String = "search_key"
  override protected def withNewChildrenInternal(left: Expression, right: Expression): Expression =
    copy(left, right)
}

@ExpressionDescription(
  usage = "_FUNC_(str[, rules]) - Returns an ASCII transliteration of `str`.",
  arguments = """
    Arguments:
      * str - the text, in any script.
      * rules - as for unaccent.
  """,
  examples = """
    Examples:
      > SELECT _FUNC_('Москва, Ευρώπη');
       Moskva, Evropi
      > SELECT _FUNC_('Århus', 'da');
       Aarhus
  """
)
case class ToAscii(input: Expression, rules: Expression) extends RulesExpression(text.ToAscii) {
  override def prettyName: String = "to_ascii"
  override protected def withNewChildrenInternal(left: Expression, right: Expression): Expression =
    copy(left, right)
}

@ExpressionDescription(
  usage = "_FUNC_(str[, separator[, rules]]) - Returns the words of `str` in lower-case ASCII.",
  arguments = """
    Arguments:
      * str - the text, in any script.
      * separator - what goes between words. The default is '-'.
      * rules - as for unaccent.
  """,
  examples = """
    Examples:
      > SELECT _FUNC_('Côte d’Ivoire!');
       cote-divoire
      > SELECT _FUNC_('Größe in m²', '_', 'de');
       groesse_in_m2
  """
)
case class Slugify(input: Expression, separator: Expression, rules: Expression)
    extends TernaryExpression
    with TextExpression {
  override def prettyName: String = "slugify"
  override def first: Expression = input
  override def second: Expression = separator
  override def third: Expression = rules
  override protected def stringArguments: Int = 2
  override protected def rule: Rule = text.SlugWords(RulesArgument.parse(rules))

  override protected def nullSafeEval(value: Any, separator: Any, rules: Any): Any =
    Slugs(accelerator, value.asInstanceOf[UTF8String], separator.asInstanceOf[UTF8String])

  override protected def doGenCode(ctx: CodegenContext, ev: ExprCode): ExprCode = {
    val words = acceleratorCode(ctx)
    defineCodeGen(
      ctx,
      ev,
      (value, joint, _) =>
        toTextCode(
          ctx,
          s"sparkunaccent.kernel.Slugs.join($words, $joint, ${kernelArguments(ctx, value)})",
          value
        )
    )
  }

  override protected def withNewChildrenInternal(
      first: Expression,
      second: Expression,
      third: Expression
  ): Expression = copy(first, second, third)
}
