package sparkunaccent

import org.apache.spark.sql.SparkSessionExtensions

/** The value for `spark.sql.extensions`. */
final class UnaccentExtensions extends (SparkSessionExtensions => Unit) {
  override def apply(extensions: SparkSessionExtensions): Unit = {
    Compatibility.check()
    BuiltIns.inject(extensions)
  }
}

object UnaccentExtensions {

  /** Adds the functions to a running session. Calling it again is harmless. */
  def register(spark: org.apache.spark.sql.SparkSession): Unit = {
    Compatibility.check()
    BuiltIns.addTo(spark)
  }
}
