package sparkunaccent.launch

import java.nio.file.{Files, Path, Paths}

import org.apache.spark.sql.SparkSessionExtensions
import org.apache.spark.sql.catalyst.catalog.ExternalCatalogWithListener

/**
 * Keeps Derby's `metastore_db` out of the working directory until there is something to store.
 *
 * The database starts in a directory of this run's own. Before the catalog first changes, a file
 * `keep` marks that directory, and `metastore_db` becomes a link to the database, so that it is
 * found even after a crash. When the JVM has ended, run_directory.py moves it into place or deletes
 * it.
 */
final class ProvisionalMetastore extends (SparkSessionExtensions => Unit) {
  override def apply(extensions: SparkSessionExtensions): Unit =
    // A rule's builder is the earliest hook that is given the session.
    extensions.injectCheckRule { session =>
      ProvisionalMetastore.watch(session.sharedState.externalCatalog)
      _ => ()
    }
}

private object ProvisionalMetastore {
  private val UsualPlace = Paths.get("metastore_db")
  private val ConnectionUrl = "javax.jdo.option.ConnectionURL"

  private var database: Option[Path] = None
  private var isWatching = false

  /** Does nothing if there is a metastore here already, or if the user has chosen one. */
  def setUp(directory: String, hiveArguments: Seq[String]): Unit = {
    val settings = sys.props.keys ++ hiveArguments
    val isChosen = getClass.getResource("/hive-site.xml") != null ||
      Seq(ConnectionUrl, "hive.metastore.uris", "derby.system.home")
        .exists(key => settings.exists(_.contains(key)))
    if (!isChosen && !Files.exists(UsualPlace)) {
      val path = Paths.get(directory).resolve(UsualPlace)
      database = Some(path)
      System.setProperty(
        s"spark.hadoop.$ConnectionUrl",
        s"jdbc:derby:;databaseName=$path;create=true"
      )
    }
    sys.props.getOrElseUpdate("derby.stream.error.file", s"$directory/derby.log")
  }

  def watch(catalog: ExternalCatalogWithListener): Unit =
    synchronized {
      if (!isWatching) catalog.addListener(_ => claim())
      isWatching = true
    }

  private def claim(): Unit = synchronized {
    for (path <- database if Files.exists(path)) {
      database = None
      Files.createFile(path.resolveSibling("keep"))
      // If another run has taken the name, this throws, Spark logs it and the marker alone counts.
      Files.createSymbolicLink(UsualPlace, path)
    }
  }
}
