package sparkunaccent.launch

import org.apache.spark.SparkConf

import sparkunaccent.UnaccentExtensions

/**
 * Runs Spark's SQL shell or Thrift server with the extension on: `Main CLASS DIRECTORY ARGS...`.
 *
 * By now spark-submit has merged the command line and spark-defaults.conf into system properties,
 * so the user's own extensions can be added to rather than replaced.
 */
object Main {
  def main(arguments: Array[String]): Unit = {
    val (mainClass, runDirectory) = (arguments(0), arguments(1))
    val programArguments = arguments.drop(2)
    val conf = new SparkConf

    val extensions = conf.getOption("spark.sql.extensions").filter(_.trim.nonEmpty).toList ++
      List(classOf[UnaccentExtensions].getName, classOf[ProvisionalMetastore].getName)
    System.setProperty("spark.sql.extensions", extensions.mkString(","))
    ProvisionalMetastore.setUp(runDirectory, programArguments.toSeq)

    // A shell on this machine alone has no reason to listen to the network.
    if (mainClass.endsWith("CLIDriver") && conf.get("spark.master").startsWith("local")) {
      sys.props.getOrElseUpdate("spark.ui.enabled", "false")
      sys.props.getOrElseUpdate("spark.driver.host", "127.0.0.1")
    }

    val main = Class.forName(mainClass).getMethod("main", classOf[Array[String]])
    try main.invoke(null, programArguments)
    catch { case error: java.lang.reflect.InvocationTargetException => throw error.getCause }
  }
}
