package sparkunaccent

import org.apache.spark.SparkContext
import org.apache.spark.sql.{SparkSession, SparkSessionExtensions}
import org.apache.spark.sql.catalyst.FunctionIdentifier
import org.apache.spark.sql.catalyst.analysis.FunctionRegistry
import org.apache.spark.sql.catalyst.expressions.Expression

import sparkunaccent.expressions.SqlFunction

/**
 * Makes the functions built-ins.
 *
 * They always go into `FunctionRegistry.builtin`, which new sessions copy. Without that, Spark
 * takes them for temporary functions and refuses them in permanent views.
 */
private[sparkunaccent] object BuiltIns {
  private type Builder = Seq[Expression] => Expression

  def inject(extensions: SparkSessionExtensions): Unit =
    for (function <- SqlFunction.all) {
      add(FunctionRegistry.builtin, function, function.call)
      extensions.injectFunction((FunctionIdentifier(function.name), function.info, function.call))
    }

  def addTo(spark: SparkSession): Unit = {
    val registry = spark.sessionState.functionRegistry
    val taken = registry.listFunction().map(_.funcName)
    for (function <- SqlFunction.all) {
      // The names outlive a stopped context, and the next one's executors need the jar too.
      val builder: Builder = arguments => {
        SparkSession.getActiveSession.foreach(session => shipJar(session.sparkContext))
        function.call(arguments)
      }
      add(FunctionRegistry.builtin, function, builder)
      // From Spark 4.3 a built-in would win over the user's own function of that name.
      if (!taken.exists(_.equalsIgnoreCase(function.name))) add(registry, function, builder)
    }
    shipJar(spark.sparkContext)
  }

  /** From Spark 4.2 a built-in's identifier is qualified. An existing one shows how. */
  private lazy val identifierOfUpper: FunctionIdentifier =
    FunctionRegistry.builtin.listFunction().find(_.funcName == "upper").get

  private def add(registry: FunctionRegistry, function: SqlFunction, builder: Builder): Unit = {
    val identifier = identifierOfUpper.copy(funcName = function.name)
    if (!registry.functionExists(identifier))
      registry.registerFunction(identifier, function.info, builder)
  }

  /** A local executor shares the driver's class loader, so it needs no copy. */
  private def shipJar(context: SparkContext): Unit =
    for (jar <- SparkContext.jarOfClass(getClass) if !context.isLocal) {
      val name = jar.substring(jar.lastIndexOf('/'))
      if (!context.listJars().exists(_.endsWith(name))) context.addJar(s"file:$jar")
    }
}
