package sparkunaccent.text

/** A key that ignores accents, case, width and typography. `rules` see folded text. */
final case class SearchKey(rules: Substitutions) extends Rule {
  @transient private lazy val unaccent = Unaccent(rules.forFoldedText)

  // A rule or a Latin letter may give a capital (ɪ becomes I), so the text is folded again.
  override def apply(text: String): String = KeyFold(unaccent(KeyFold(text)))

  override def startsSegment(codePoint: Int): Boolean =
    KeyFold.startsSegment(codePoint) &&
      Lookalikes.readingsOf(folded(codePoint).codePointAt(0)).forall(unaccent.startsSegment)

  // Rules look ahead from a mark only for the sake of capitals, and folded text has none.
  override def looksAhead(codePoint: Int): Boolean =
    KeyFold.looksAhead(codePoint) ||
      Characters.exists(folded(codePoint)) { c =>
        !Characters.isMark(c) && Lookalikes.readingsOf(c).exists(unaccent.looksAhead)
      }

  override def passesThrough(codePoint: Int): Passage =
    if (Lookalikes.changesInPairs(codePoint)) Passage.AfterStarter
    else Form.NFKC_CF.passesThrough(codePoint).and(unaccent.passesThrough(codePoint))

  override def accentFamily(codePoint: Int): Option[AccentFamily] =
    if (Characters.isMark(codePoint)) unaccent.accentFamily(codePoint)
    else if (!startsSegment(codePoint)) None
    else
      folded(codePoint).codePoints.toArray.lastOption
        .filterNot(Characters.isMark)
        .flatMap(unaccent.accentFamily)

  private def folded(codePoint: Int): String = KeyFold(Character.toString(codePoint))
}
