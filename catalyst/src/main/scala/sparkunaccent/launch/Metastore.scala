package sparkunaccent.launch

import java.sql.SQLException

import org.apache.hadoop.conf.Configuration

/** Makes a metastore that cannot be opened fail at once, and in a few lines. */
private[launch] object Metastore {
  private val Url = "javax.jdo.option.ConnectionURL"

  // With 0 attempts, Hive would not try at all.
  private val NoRetries =
    Map("hive.hmshandler.retry.attempts" -> "1", "hive.hmshandler.retry.interval" -> "0ms")

  /** Hive would try for 20 seconds. That suits a database server, but not its own metastore_db. */
  def spareRetries(hive: Configuration, arguments: Seq[String]): Unit = {
    def isSet(key: String) =
      hive.get(key) != null || sys.props.contains(key) || arguments.exists(_.startsWith(s"$key="))
    if (!isSet(Url) && !NoRetries.keys.exists(isSet)) sys.props ++= NoRetries
  }

  /** The database's own words lie under hundreds of lines of stack trace. */
  def explain(error: Throwable): Option[String] = {
    val causes = Iterator.iterate(error)(_.getCause).takeWhile(_ != null).toList
    val fromDatabase = causes.dropWhile(!_.isInstanceOf[SQLException])
    if (fromDatabase.isEmpty) None
    else if (fromDatabase.exists(_.toString.contains("XSDB6")))
      Some("Another shell or server is using metastore_db. Stop it, or run in another directory.")
    else {
      val reasons = fromDatabase.flatMap(cause => Option(cause.getMessage)).map(firstLine).distinct
      val advice =
        "Unless you have configured another, it is metastore_db in the working directory. " +
          "Run where you can write, or pass --conf spark.sql.catalogImplementation=in-memory."
      Some(s"Cannot open the metastore.${reasons.map("\n  " + _).mkString}\n$advice")
    }
  }

  private def firstLine(message: String): String = message.takeWhile(_ != '\n').trim
}
