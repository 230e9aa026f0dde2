package sparkunaccent.expressions

import org.apache.spark.sql.catalyst.expressions.Expression
import org.apache.spark.sql.catalyst.expressions.codegen.{CodegenContext, ExprCode}

import sparkunaccent.kernel.{Accelerator, Output, RepeatCache, WordJoiner}

/**
 * All the Java that calls the kernel, for one call in a query.
 *
 * Each method takes the names of UTF8String variables, and gives a Java expression.
 *
 * @param choice
 *   the argument that picks the rule. It travels as an object, so no text of the user's goes into
 *   Java source.
 */
final class KernelCode(
    ctx: CodegenContext,
    lookup: AcceleratorLookup,
    choice: Expression
) {
  import KernelCode.{address, toText}

  private val lookupObject = ctx.addReferenceObj("lookup", lookup)
  private val constantChoice = if (choice.foldable) Option(choice.eval()) else None

  private val accelerator = ctx.addMutableState(
    classOf[Accelerator].getName,
    "accelerator",
    field =>
      constantChoice.fold("")(value =>
        choose(field, ctx.addReferenceObj("choice", value, "Object"))
      )
  )

  /** The task's one `Output`. */
  private val output = "sparkUnaccentOutput"
  ctx.addImmutableStateIfNotExists(
    classOf[Output].getName,
    output,
    field => s"$field = new ${classOf[Output].getName}();"
  )

  /** The statements that set `ev` to `result`, in a row where the choice is in `choiceVariable`. */
  def assign(ev: ExprCode, choiceVariable: String, result: String): String = {
    val chooseForRow = if (constantChoice.isEmpty) choose(accelerator, choiceVariable) else ""
    s"$chooseForRow\n${ev.value} = $result;"
  }

  def rewrite(text: String): String = cached(text, separator = "null", rewriteUncached(text))

  /** For a result that is copied at once. No object is built for it, so a cache saves too little. */
  def rewriteUncached(text: String): String =
    toText(output, s"$accelerator.rewrite(${arguments(text)})", text)

  def changes(text: String): String = s"$accelerator.changes(${arguments(text)})"

  def joinWords(text: String, separator: Expression, separatorVariable: String): String = {
    val joiner = WordJoiner.getClass.getName.stripSuffix("$")
    val result =
      toText(output, s"$joiner.join($accelerator, $separatorVariable, ${arguments(text)})", text)
    val constant = if (separator.foldable) Option(separator.eval()) else None
    constant.fold(result)(value => cached(text, ctx.addReferenceObj("separator", value), result))
  }

  private def choose(field: String, value: String): String = s"$field = $lookupObject.of($value);"

  private def arguments(text: String): String = s"${address(text)}, $output"

  /** `result`, behind a cache if the text alone decides it. */
  private def cached(text: String, separator: String, result: String): String =
    if (constantChoice.isEmpty) result
    else {
      val className = classOf[RepeatCache].getName
      val create = s"new $className($output, $accelerator, $separator)"
      val cache = ctx.addMutableState(className, "cache", field => s"$field = $create;")
      s"($cache.serves(${address(text)}) ? $cache.result() : $result)"
    }
}

private[expressions] object KernelCode {

  /** `Output.toText` says why the text itself is not passed. */
  def address(text: String): String =
    s"$text.getBaseObject(), $text.getBaseOffset(), $text.numBytes()"

  def toText(output: String, changed: String, text: String): String =
    s"$output.toText($changed, $text)"
}
