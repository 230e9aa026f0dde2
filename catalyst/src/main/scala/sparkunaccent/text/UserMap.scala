package sparkunaccent.text

/** The user's own replacements, by code point in NFC. */
final case class UserMap(replacements: Map[Int, String]) extends Substitutions {

  // After an empty replacement, or one that starts with a mark, the two sides may compose.
  private val basesThatJoin: Set[Int] = replacements.collect {
    case (key, value) if value.isEmpty || !startsAnew(value.codePointAt(0)) => Form.NFD.base(key)
  }.toSet

  override def replacement(at: Cursor): Option[String] = replacements.get(at.codePoint)

  override def looksBehind(codePoint: Int): Boolean = basesThatJoin(Form.NFD.base(codePoint))

  private def startsAnew(codePoint: Int): Boolean =
    Form.NFC.startsSegment(codePoint) && Form.NFKC_CF.startsSegment(codePoint)
}

object UserMap {

  /** Throws IllegalArgumentException for a key that could never match, or one given twice. */
  def parse(entries: Seq[(String, String)]): Substitutions = {
    val byCharacter = entries.groupBy { case (key, _) => character(key) }
    val replacements = byCharacter.map {
      case (codePoint, Seq((_, value))) => codePoint -> value
      case (_, twins) =>
        val keys = twins.map { case (key, _) => describe(key) }.mkString(" and ")
        throw new IllegalArgumentException(s"The rules keys $keys are the same character in NFC.")
    }
    if (replacements.isEmpty) Substitutions.Empty else UserMap(replacements)
  }

  private def character(key: String): Int = Form.NFC(key).codePoints.toArray match {
    case Array(codePoint) if !Characters.isMark(codePoint) => codePoint
    case Array(_) =>
      throw new IllegalArgumentException(
        s"The rules key ${describe(key)} is a combining mark. Give the letter with its mark."
      )
    case _ =>
      throw new IllegalArgumentException(
        s"The rules key ${describe(key)} is not one character in NFC."
      )
  }

  private def describe(key: String): String =
    key.codePoints.toArray.map(codePoint => f"U+$codePoint%04X").mkString(s"'$key' (", " ", ")")
}
