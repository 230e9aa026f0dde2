package sparkunaccent.text

import sparkunaccent.Samples

/** Context costs speed, so the rules must ask for no more of it than they need. */
class SegmentsSuite extends munit.FunSuite {
  private def needContext(rule: Rule, characters: String): String =
    characters.filter(character => !rule.startsSegment(character) || rule.looksAhead(character))

  private val ascii = (0 until 0x80).map(_.toChar).mkString

  test("without rules, everyday letters stand alone") {
    val letters = ascii.diff("'`") + "éñüÉÑÜłßæ" + "абвгдежийяАБВЕИ" + "αβεοάΑΕ" + "ابةیأ" + "かがカきー"
    for (function <- Samples.ruleFunctions)
      assertEquals(needContext(function(Substitutions.Empty), letters), "")
  }

  test("under a language, no ASCII needs context but an apostrophe, which may be a quote") {
    for (function <- Samples.ruleFunctions; code <- Language.codes) {
      val expected = if (Seq(ToAscii, SlugWords).contains(function)) "'`" else ""
      assertEquals(needContext(function(Language.named(code)), ascii), expected)
    }
  }

  test("letters share a family with their accents, unless rules may replace them") {
    import AccentFamily._
    for (function <- Samples.ruleFunctions) {
      val rule = function(Language.named("de"))
      def families(characters: String) = characters.map(rule.accentFamily(_)).toSet
      assertEquals(families("eEệα\u0301\u0308"), Set(Option[AccentFamily](LatinAndGreek)))
      assertEquals(families("ש\u05bc"), Set(Option[AccentFamily](Hebrew)))
      assertEquals(families("بأ\u064e"), Set(Option[AccentFamily](Arabic)))
      assertEquals(families("uÜúе1 \u0654"), Set(Option.empty[AccentFamily]))
    }
  }

  test("Thai, Malayalam and Bengali can pass a search key's quick check") {
    val key = SearchKey(Substitutions.Empty)
    assertEquals(needContext(key, "กแาരർতৎ"), "")
    for (character <- "เ\u0e35\u0e48\u0d4d\u09cd")
      assertNotEquals[Passage, Passage](key.passesThrough(character), Passage.Unsure)
  }

  test("a key has no capitals to look ahead for") {
    assertEquals(needContext(SearchKey(Language.named("de")), "äÄÖÜ"), "")
    assert(!SearchKey(Language.named("de")).looksAhead(0x0308))
  }
}
