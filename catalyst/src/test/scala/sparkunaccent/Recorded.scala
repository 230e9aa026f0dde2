package sparkunaccent

import java.nio.file.{Files, Paths}

/** Files that a test generates and that are checked in. REGENERATE=1 writes them anew. */
object Recorded extends munit.Assertions {

  /** `path` is relative to `catalyst/`. */
  def check(path: String, content: String): Unit = {
    val file = Paths.get(path)
    if (sys.env.get("REGENERATE").contains("1")) Files.writeString(file, content)
    assertEquals(content, Files.readString(file))
  }
}
