/**
 * What one jar is for: a line of Spark versions, and a Scala version.
 *
 * @param oldestSpark
 *   the oldest version of the line, which the jar is compiled against
 * @param oldestScala
 *   that version's Scala library, which the jar must run on
 * @param scala
 *   the compiler
 */
final case class Target(
    sparkLine: String,
    oldestSpark: String,
    oldestScala: String,
    scala: String
) {
  val scalaLine: String = scala.take(scala.lastIndexOf('.'))
  val module: String = s"spark-unaccent-spark$sparkLine"
  val jar: String = s"${module}_$scalaLine.jar"
  val sourceFolder: String = s"spark-${sparkLine.head}"
}

/** The one list of jars. The Scala code gets it through `Release`, and Python from the files. */
object Target {
  private val Scala212 = "2.12.21"
  private val Scala213 = "2.13.18"

  val Spark35Scala212: Target = Target("3.5", "3.5.0", "2.12.18", Scala212)
  val Spark35Scala213: Target = Target("3.5", "3.5.0", "2.13.8", Scala213)
  val Spark4: Target = Target("4", "4.0.0", "2.13.16", Scala213)

  val all: Seq[Target] = Seq(Spark35Scala212, Spark35Scala213, Spark4)
}
