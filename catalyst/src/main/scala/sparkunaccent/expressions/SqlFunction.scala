package sparkunaccent.expressions

import scala.reflect.{ClassTag, classTag}

import org.apache.spark.sql.catalyst.expressions._

import sparkunaccent.repair.Mojibake

/** A function as SQL sees it: a name, parameters, and the expression that a call becomes. */
final class SqlFunction private (
    val name: String,
    val parameters: Seq[Parameter],
    expressionClass: Class[_],
    create: Seq[Expression] => Expression
) {
  def call(arguments: Seq[Expression]): Expression =
    create(Parameter.bind(name, parameters, arguments))

  override def toString: String = name

  def info: ExpressionInfo = {
    val doc = expressionClass.getAnnotation(classOf[ExpressionDescription])
    new ExpressionInfo(
      expressionClass.getName,
      null,
      name,
      doc.usage,
      doc.arguments,
      doc.examples,
      doc.note,
      "string_funcs",
      doc.since,
      doc.deprecated,
      doc.source
    )
  }
}

object SqlFunction {
  private val str = Parameter("str")
  private val value = Parameter("value")
  private val rules =
    Parameter("rules", RulesArgument(_)(accepted = false), Some(() => Rules.absent()))
  private val charset = Parameter(
    "charset",
    ConstantArgument(_, ConstantArgument.OfCharset)(accepted = false),
    Some(() => Literal(Mojibake.Cautious, Argument.Type))
  )
  private val plan =
    Parameter("plan", ConstantArgument(_, ConstantArgument.OfPlan)(accepted = false))
  private val form = withDefault("form", "NFC", FormArgument(_)(accepted = false))

  private def separator(default: String) = withDefault("separator", default, SeparatorArgument)

  /** The one list behind every way of registering or calling the functions. */
  val all: Seq[SqlFunction] = Seq(
    define("unaccent", str, rules)(Unaccent),
    define("normalize_unicode", str, form)(NormalizeUnicode),
    define("is_normalized", str, form)(IsNormalized),
    define("search_key", str, rules)(SearchKey),
    define("match_key", str, separator(" "), rules)(MatchKey),
    define("to_ascii", str, rules)(ToAscii),
    define("slugify", str, separator("-"), rules)(Slugify),
    define("fix_mojibake", str, charset)(FixMojibake),
    define("unescape_html", str)(UnescapeHtml),
    define("strip_invisible", str)(StripInvisible),
    define("text_findings", str)(TextFindings),
    define("unaccent_nested", value, rules)(UnaccentNested),
    define("unicode_version")(_ => UnicodeVersion()),
    define("unaccent_version")(_ => UnaccentVersion()),
    // Python's `audit` and `repair` are made of these. Connect can call nothing without a SQL name.
    define("_audit_text", value)(arguments => AuditText(arguments.head)),
    define("_repair_text", value, plan)(RepairText)
  )

  val byName: Map[String, SqlFunction] = all.map(function => function.name -> function).toMap

  private def withDefault(name: String, default: String, wrap: Expression => Expression) =
    Parameter(name, wrap, Some(() => wrap(Literal(default))))

  private def define[E <: Expression: ClassTag](name: String, parameters: Parameter*)(
      create: Seq[Expression] => E
  ): SqlFunction = new SqlFunction(name, parameters, classTag[E].runtimeClass, create)
}
