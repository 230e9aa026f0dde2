package sparkunaccent

import org.apache.spark.sql.{SparkSession, SparkSessionExtensions}

/** The value for `spark.sql.extensions`. */
final class UnaccentExtensions extends (SparkSessionExtensions => Unit) {
  override def apply(extensions: SparkSessionExtensions): Unit = {
    Compatibility.checkVersions()
    Compatibility.guard(BuiltIns.inject(extensions))
  }
}

object UnaccentExtensions {

  /** Adds the functions to a running session. Calling it again is harmless. */
  def register(spark: SparkSession): Unit = {
    Compatibility.checkVersions()
    Compatibility.guard(BuiltIns.addTo(spark))
  }

  /** Sends the jar to the executors if they lack it, which is all that column functions need. */
  def sendJar(spark: SparkSession): Unit = {
    Compatibility.checkVersions()
    Compatibility.guard(OwnJar.sendToExecutors(spark))
  }
}
