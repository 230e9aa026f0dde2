package sparkunaccent

import org.apache.spark.sql.{SparkSession, SparkSessionExtensions}
import org.apache.spark.sql.catalyst.FunctionIdentifier
import org.apache.spark.sql.catalyst.analysis.FunctionRegistry
import org.apache.spark.sql.catalyst.expressions.{Expression, Literal}
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext

import sparkunaccent.dictionary.DictionaryRule
import sparkunaccent.expressions.SqlFunction

/**
 * Makes the functions built-ins. Whether a UDF of the same name wins is then Spark's decision.
 *
 * `FunctionRegistry.builtin` is the registry that new sessions copy. Up to 4.1, Spark takes a
 * function that is not in it for a temporary one, and refuses it in permanent views.
 */
private[sparkunaccent] object BuiltIns {
  private type Builder = Seq[Expression] => Expression

  /** For every session of a Spark that is starting with the extension. */
  def inject(extensions: SparkSessionExtensions): Unit = {
    addAll(FunctionRegistry.builtin, builder)
    DictionaryRule.injectInto(extensions)
    for (function <- functions)
      extensions.injectFunction(
        (FunctionIdentifier(function.name), function.info, builder(function))
      )
  }

  /** For a running session, and for all that this JVM makes after it. */
  def addTo(spark: SparkSession): Unit = {
    // First, since reading any setting builds the session's state from the extensions it has then.
    DictionaryRule.injectInto(spark)
    addAll(FunctionRegistry.builtin, sendingJar)
    addAll(spark.sessionState.functionRegistry, sendingJar)
    OwnJar.sendToExecutors(spark)
  }

  /** For one client of a server. Nothing that sessions share comes to refer to these classes. */
  def addToSessionAlone(spark: SparkSession): Unit =
    addAll(spark.sessionState.functionRegistry, builder)

  /** Each is tried once, so that a Spark whose internals differ fails here and not in a query. */
  private lazy val functions: Seq[SqlFunction] = SqlFunction.all.map { function =>
    val call = function.call(function.parameters.filter(_.default.isEmpty).map(_ => Literal("")))
    call.checkInputDataTypes()
    call.canonicalized
    call.genCode(new CodegenContext)
    function
  }

  private def builder(function: SqlFunction): Builder =
    arguments => Compatibility.guard(function.call(arguments))

  /** The names outlive a stopped context, and the next one's executors need the jar too. */
  private def sendingJar(function: SqlFunction): Builder = arguments => {
    Compatibility.guard(SparkSession.getActiveSession.foreach(OwnJar.sendToExecutors))
    builder(function)(arguments)
  }

  /** From Spark 4.2 a built-in's identifier is qualified. An existing one shows how. */
  private lazy val identifierOfUpper: FunctionIdentifier =
    FunctionRegistry.builtin.listFunction().find(_.funcName == "upper").get

  /** Up to Spark 4.1 a UDF has the identifier of a built-in. It stays, as it would over `upper`. */
  private def addAll(registry: FunctionRegistry, builderOf: SqlFunction => Builder): Unit =
    for (function <- functions) {
      val identifier = identifierOfUpper.copy(funcName = function.name)
      if (!registry.functionExists(identifier))
        registry.registerFunction(identifier, function.info, builderOf(function))
    }
}
