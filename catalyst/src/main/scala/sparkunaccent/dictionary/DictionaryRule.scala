package sparkunaccent.dictionary

import scala.util.Try
import scala.util.control.NonFatal

import org.apache.spark.sql.{SparkSession, SparkSessionExtensions}
import org.apache.spark.sql.catalyst.rules.Rule
import org.apache.spark.sql.execution.{ColumnarRule, SparkPlan}

/**
 * Moves calls on the columns of a Parquet scan into a `DictionaryProjectExec` right above it, which
 * computes each once for an entry of the column's dictionary.
 *
 * It runs after exchanges are planned and other engines have taken their nodes.
 */
object DictionaryRule extends ColumnarRule {
  private final val Setting = "spark.sql.unaccent.dictionary.enabled"

  private val injected = new java.util.WeakHashMap[SparkSessionExtensions, Unit]

  def injectInto(extensions: SparkSessionExtensions): Unit = synchronized {
    if (!injected.containsKey(extensions)) extensions.injectColumnar(_ => this)
    injected.put(extensions, ())
  }

  /** It takes effect if the session has not been used yet, and in those that are made from it. */
  def injectInto(spark: SparkSession): Unit =
    Try(spark.getClass.getMethod("extensions").invoke(spark)).foreach {
      case extensions: SparkSessionExtensions => injectInto(extensions)
      case _ =>
    }

  override def postColumnarTransitions: Rule[SparkPlan] = MoveCalls

  private object MoveCalls extends Rule[SparkPlan] {
    override def apply(plan: SparkPlan): SparkPlan =
      // The plan is right as it is, so internals that we do not know must not fail the query.
      try if (isOn) rewrite(plan) else plan
      catch { case NonFatal(_) | _: LinkageError => plan }

    private def isOn: Boolean =
      !conf.getConfString(Setting, "true").trim.equalsIgnoreCase("false") &&
        conf.wholeStageEnabled && ParquetDictionaries.canBeRead

    private def rewrite(plan: SparkPlan): SparkPlan =
      Pipeline.endingIn(plan).flatMap(_.rewritten(rewrite)).getOrElse(plan.mapChildren(rewrite))
  }
}
