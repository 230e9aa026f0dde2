package sparkunaccent

import org.apache.spark.SparkContext
import org.apache.spark.sql.SparkSession

/** The jar that these classes came from. */
private[sparkunaccent] object OwnJar {

  /** A local executor shares the driver's class loader, so it needs no copy. */
  def sendToExecutors(spark: SparkSession): Unit = {
    val context = spark.sparkContext
    for (jar <- SparkContext.jarOfClass(getClass) if !context.isLocal) {
      val isOurs = (url: String) => url.endsWith(jar.substring(jar.lastIndexOf('/')))
      if (!context.listJars().exists(isOurs)) context.addJar(s"file:$jar")
      SparkVersion.ifIsolatedFrom(spark, isOurs)(context.addJar(s"file:$jar"))
    }
  }
}
