package sparkunaccent.expressions

import scala.reflect.{ClassTag, classTag}

import org.apache.spark.sql.catalyst.expressions._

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
  private val str = Parameter("str", None)
  private val value = Parameter("value", None)
  private val rules = Parameter("rules", Some(RulesArgument.Absent))
  private val form = Parameter("form", Some(Literal("NFC")))
  private val separator = Parameter("separator", Some(Literal("-")))

  /** The one list behind every way of registering or calling the functions. */
  val all: Seq[SqlFunction] = Seq(
    define("unaccent", str, rules)(args => Unaccent(args(0), args(1))),
    define("normalize_unicode", str, form)(withForm(NormalizeUnicode)),
    define("is_normalized", str, form)(withForm(IsNormalized)),
    define("search_key", str, rules)(args => SearchKey(args(0), args(1))),
    define("to_ascii", str, rules)(args => ToAscii(args(0), args(1))),
    define("slugify", str, separator, rules)(args => Slugify(args(0), args(1), args(2))),
    define("unaccent_nested", value, rules)(args => UnaccentNested(args(0), args(1))),
    define("unicode_version")(_ => UnicodeVersion())
  )

  val byName: Map[String, SqlFunction] = all.map(function => function.name -> function).toMap

  private def withForm[E](create: (Expression, Expression, Boolean) => E): Seq[Expression] => E =
    args => create(args(0), args(1), args(1).references.nonEmpty)

  private def define[E <: Expression: ClassTag](name: String, parameters: Parameter*)(
      create: Seq[Expression] => E
  ): SqlFunction = new SqlFunction(name, parameters, classTag[E].runtimeClass, create)
}
