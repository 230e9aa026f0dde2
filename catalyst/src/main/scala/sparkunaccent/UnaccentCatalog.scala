package sparkunaccent

import org.apache.spark.sql.SparkSession
import org.apache.spark.sql.connector.catalog.{FunctionCatalog, Identifier}
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction
import org.apache.spark.sql.util.CaseInsensitiveStringMap

import sparkunaccent.expressions.SqlFunction

/**
 * The value for `spark.sql.catalog.unaccent`. Its first use adds the functions to that session.
 *
 * It is a catalog because a client may set one on a running server, and Spark loads it from the
 * session's own jars. It holds no function itself: those of a catalog are not native expressions.
 */
final class UnaccentCatalog extends FunctionCatalog {
  private var catalogName: String = _

  override def name(): String = catalogName

  override def initialize(name: String, options: CaseInsensitiveStringMap): Unit = {
    catalogName = name
    refuseMixedJars()
    Compatibility.checkVersions()
    Compatibility.guard(BuiltIns.addToSessionAlone(SparkSession.active))
  }

  override def listFunctions(namespace: Array[String]): Array[Identifier] =
    SqlFunction.all.map(function => Identifier.of(namespace, function.name)).toArray

  override def loadFunction(function: Identifier): UnboundFunction =
    throw new UnsupportedOperationException(
      s"Call ${function.name} without the name of the catalog, $catalogName."
    )

  /** The server's own classes come first, and releases before 0.3.0 have all of ours but this. */
  private def refuseMixedJars(): Unit = {
    val other = Compatibility.getClass.getProtectionDomain.getCodeSource
    if (other != getClass.getProtectionDomain.getCodeSource)
      throw new IllegalStateException(
        s"The server has an older spark-unaccent, ${other.getLocation}, which hides this one. " +
          "Ask its owner to remove or replace that jar."
      )
  }
}
