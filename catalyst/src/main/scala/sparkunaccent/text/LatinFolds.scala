package sparkunaccent.text

import java.nio.charset.StandardCharsets.UTF_8

/**
 * ASCII spellings of the Latin letters that have no accent to take off, such as ł, ø and ß.
 *
 * LatinFoldsSuite derives the table from ICU. Deriving it at run time would take a second and
 * 1.4 MB more of ICU's data.
 */
private[text] object LatinFolds {
  final val Resource = "/sparkunaccent/latin-folds.tsv"

  private val table = new java.util.HashMap[Int, String]

  locally {
    val stream = getClass.getResourceAsStream(Resource)
    val rows =
      try new String(stream.readAllBytes(), UTF_8).split("\n")
      finally stream.close()
    for (row <- rows if !row.startsWith("#")) table.put(row.codePointAt(0), row.split("\t")(1).trim)
  }

  def get(letter: Int): Option[String] = Option(table.get(letter))
}
