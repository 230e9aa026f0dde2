package sparkunaccent.launch

import java.lang.reflect.InvocationTargetException

import org.apache.hadoop.conf.Configuration
import org.apache.spark.SparkConf

import sparkunaccent.UnaccentExtensions

/** Runs the `main` of Spark's SQL shell or Thrift server, with the extension on. */
private[launch] object SparkProgram {
  def run(name: String, arguments: Seq[String]): Unit = {
    // By now spark-submit has merged the command line and spark-defaults.conf into system
    // properties, so the user's own extensions can be added to rather than replaced.
    val own = new SparkConf().getOption("spark.sql.extensions").filter(_.trim.nonEmpty)
    val extensions = own.toList :+ classOf[UnaccentExtensions].getName
    System.setProperty("spark.sql.extensions", extensions.mkString(","))
    // Derby's errors reach the user as exceptions, so derby.log would only be litter.
    sys.props.getOrElseUpdate("derby.stream.error.file", "/dev/null")
    Metastore.spareRetries(hadoopConf(new SparkConf), arguments)

    val program = Class.forName(s"org.apache.spark.sql.hive.thriftserver.$name")
    try program.getMethod("main", classOf[Array[String]]).invoke(null, arguments.toArray)
    catch {
      case error: InvocationTargetException =>
        Metastore.explain(error).fold(throw error.getCause)(fail)
    }
  }

  /** The settings of Hadoop and Hive, before Spark has started. */
  def hadoopConf(conf: SparkConf): Configuration = {
    val hadoop = new Configuration
    hadoop.addResource("hive-site.xml")
    for ((key, value) <- conf.getAllWithPrefix("spark.hadoop.")) hadoop.set(key, value)
    hadoop
  }

  def fail(message: String): Nothing = {
    System.err.println(s"spark-unaccent: $message")
    sys.exit(1)
  }
}
