package sparkunaccent.text

/** Replacements for whole characters that come before the general rule: the `rules` argument. */
trait Substitutions extends Serializable {
  def replacement(at: Cursor): Option[String]

  /** Whether a replacement that starts at this code point may interact with the text before it. */
  def looksBehind(codePoint: Int): Boolean = false

  /** Whether a character that is spelled with this code point may depend on its next neighbour. */
  def looksAhead(codePoint: Int): Boolean = false
}

object Substitutions {
  case object Empty extends Substitutions {
    override def replacement(at: Cursor): Option[String] = None
  }

  /** `first` wins where both have a replacement. */
  final case class Chained(first: Substitutions, second: Substitutions) extends Substitutions {
    override def replacement(at: Cursor): Option[String] =
      first.replacement(at).orElse(second.replacement(at))

    override def looksBehind(codePoint: Int): Boolean =
      first.looksBehind(codePoint) || second.looksBehind(codePoint)

    override def looksAhead(codePoint: Int): Boolean =
      first.looksAhead(codePoint) || second.looksAhead(codePoint)
  }
}
