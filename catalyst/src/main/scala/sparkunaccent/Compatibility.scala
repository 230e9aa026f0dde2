package sparkunaccent

import org.apache.spark.SPARK_VERSION

/**
 * Refuses a Spark that this jar was not built for.
 *
 * It runs on the wrong Scala library too, so it keeps clear of Scala's collections.
 */
private[sparkunaccent] object Compatibility {
  final val Spark3Jar = "spark-unaccent-spark3.5_2.12.jar"
  final val Spark4Jar = "spark-unaccent-spark4_2.13.jar"

  def check(): Unit = {
    val scalaVersion = scala.util.Properties.versionNumberString
    val found = s"Spark $SPARK_VERSION with Scala $scalaVersion"
    val needed =
      if (SPARK_VERSION.startsWith("3.5.") && scalaVersion.startsWith("2.12.")) Spark3Jar
      else if (SPARK_VERSION.startsWith("4.") && scalaVersion.startsWith("2.13.")) Spark4Jar
      else
        throw new IllegalStateException(
          s"spark-unaccent does not support $found. " +
            "It supports Spark 3.5 with Scala 2.12 and Spark 4.x with Scala 2.13."
        )
    if (needed != SparkVersion.Jar)
      throw new IllegalStateException(
        s"${SparkVersion.Jar} is the wrong jar for $found. Use $needed: " +
          s"`spark-unaccent jar --spark $SPARK_VERSION` prints its path."
      )
  }
}
