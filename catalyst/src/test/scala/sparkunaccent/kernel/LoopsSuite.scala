package sparkunaccent.kernel

import java.nio.charset.StandardCharsets.UTF_8
import java.util.Arrays

import sparkunaccent.Samples
import sparkunaccent.kernel.bytes.{Memory, Output, Piece}
import sparkunaccent.kernel.loops._
import sparkunaccent.kernel.tables.Tables
import sparkunaccent.text._

/** Each loop on its own against the plain rule, and which loop everyday text gets to. */
class LoopsSuite extends munit.FunSuite {
  private val none = Substitutions.Empty

  private val latin = "Łódź São Paulo Ærøskøbing Thành phố Hồ Chí Minh, and a long run of ASCII é "
  private val greek = "Αθήνα Θεσσαλονίκη Λουτράκι Άγγελος "
  private val russian = "Нижний Новгород, Орёл ЧЕЛЯБИНСК Знам’янка "
  private val unchanged = "New York Москва हिन्दी 서울 さっぽろ しんじゅく "
  private val everyday =
    Seq(
      latin,
      greek,
      russian,
      unchanged,
      Form.NFD(latin),
      Form.NFD("서울 "),
      "مُحَمَّد أَكَلَ שָׁלוֹם "
    )

  /** The text's bytes over and over, cut at every length up to two pieces, also within a letter. */
  private def rows(text: String): Seq[Array[Byte]] = {
    val bytes = (text * 2 * Piece.MaxSize).getBytes(UTF_8)
    (0 to 2 * Piece.MaxSize).map(bytes.take)
  }

  /** One piece, with no more room before and after it than a loop may count on. */
  private final class Placed(piece: Array[Byte]) {
    val bytes: Array[Byte] = Arrays.copyOf(piece, piece.length + Piece.Padding)
    val start: Long = Memory.arrayStart
    val end: Long = start + piece.length
    val mask: Long = Piece.mask(bytes, start, piece.length)

    /** What a loop writes, unless it gives up. */
    def written(loop: Output => Int): Option[Seq[Byte]] = {
      val output = new Output
      output.reserve(PieceWriter.MaxResult)
      val outcome = loop(output)
      val result = output.buffer.slice(output.start, output.end).toSeq
      if (outcome == Outcome.GaveUp) assertEquals(result, Nil)
      else assertEquals(outcome, Outcome.of(result != piece.toSeq))
      Some(result).filter(_ => outcome != Outcome.GaveUp)
    }

    def byQuickCheck(tables: Tables): Option[Seq[Byte]] = {
      val left = QuickCheck.suspects(tables.codePoints.commonKinds, bytes, start, mask)
      Some(piece.toSeq).filter(_ => left == 0)
    }

    def byLetters(tables: Tables): Option[Seq[Byte]] =
      written(Letters.write(tables.codePoints.letters, bytes, start, end, mask, 0, _))

    def bySplicer(tables: Tables): Option[Seq[Byte]] =
      written(new Splicer(tables).write(bytes, start, end, mask, 0, _, stopAtChange = false))
  }

  private def bySegments(tables: Tables, row: Array[Byte]): Seq[Byte] = {
    val output = new Output
    val changed =
      new Segments(tables).write(row, Memory.arrayStart, Memory.arrayStart + row.length, output)
    val result = output.buffer.slice(output.start, output.end).toSeq
    assertEquals(changed, result != row.toSeq)
    result
  }

  // These leave ASCII alone, so that the loops need no AsciiMap in front of them.
  for (rule <- Seq(Unaccent(none), Unaccent(Language.named("de")), Form.NFC, ToAscii(none)))
    test(s"each loop equals the rule at every length, cold and warm: ${Samples.name(rule)}") {
      for (text <- everyday; tables = new Tables(rule); row <- rows(text)) {
        val expected = Oracle.plain(rule, row).toSeq
        val piece = Some(row).filter(_.length <= Piece.MaxSize).map(new Placed(_))
        def checkFastLoops(): Unit = for (placed <- piece) {
          placed.byQuickCheck(tables).foreach(assertEquals(_, expected))
          placed.byLetters(tables).foreach(assertEquals(_, expected))
          placed.bySplicer(tables).foreach(assertEquals(_, expected))
        }

        checkFastLoops()
        assertEquals(bySegments(tables, row), expected)
        assertEquals(bySegments(tables, row), expected)
        checkFastLoops()
        for (placed <- piece) assertEquals(placed.bySplicer(tables), Some(expected))
      }
    }

  test("the mask and the copy of a piece are right at every size") {
    for (row <- rows(latin) if row.length <= Piece.MaxSize) {
      assertEquals(new Placed(row).mask, row.indices.filter(row(_) < 0).map(1L << _).sum)
      val target = Array.fill[Byte](Piece.Room)(-1)
      Piece.copy(row, Memory.arrayStart, row.length, target)
      assertEquals(target.take(row.length + 1).toSeq, row.toSeq :+ 0.toByte)
    }
  }

  test("the whole kernel equals each rule at every length, cold and warm") {
    for (rule <- Samples.defaultRules; accelerator = Accelerator.of(Oracle.withColdTables(rule)))
      for (text <- everyday; row <- rows(text))
        Oracle.check(rule, accelerator, row, row.length % 16)
  }

  private def warm(rule: Rule, word: String): (Tables, Placed) = {
    val tables = new Tables(rule)
    bySegments(tables, word.getBytes(UTF_8))
    (tables, new Placed(word.getBytes(UTF_8)))
  }

  test("warm text that does not change ends in the quick check") {
    for (rule <- Seq(Unaccent(none), Form.NFC); word <- unchanged.split(' ')) {
      val (tables, piece) = warm(rule, word)
      assert(piece.byQuickCheck(tables).isDefined, word)
    }
  }

  test("warm letters end in Letters") {
    for (word <- (latin + greek + "Орёл").split(' ')) {
      val (tables, piece) = warm(Unaccent(none), word)
      assert(piece.byLetters(tables).isDefined, word)
    }
  }

  test("warm katakana ends in Letters for the keys") {
    val (tables, piece) = warm(SearchKey(none), "トウキョウ")
    assertEquals(piece.byLetters(tables), Some("とうきょう".getBytes(UTF_8).toSeq))
  }

  test("a slug's capitals need no look at their neighbours, and end in Letters") {
    val (tables, piece) = warm(SlugWords(none), "ЩЁЛКОВО")
    assertEquals(piece.byLetters(tables), Some("shchelkovo".getBytes(UTF_8).toSeq))
  }

  test("warm everyday text never reaches the slow loop") {
    for (rule <- Samples.allRules if !rule.toString.contains("UserMap"); text <- everyday) {
      var slowPieces = 0
      val tables = new Tables(rule)
      val slowLoop = new Segments(tables) {
        override def write(base: AnyRef, start: Long, end: Long, output: Output): Boolean = {
          slowPieces += 1
          super.write(base, start, end, output)
        }
      }
      val writer = new PieceWriter(tables, slowLoop, new Output)
      def writeAll(): Unit = for (word <- text.split(' '); bytes = s"$word ".getBytes(UTF_8))
        writer.write(bytes, Memory.arrayStart, bytes.length, 0, stopAtChange = false)

      // The memo starts anew when it grows, so one pass may not be enough.
      for (_ <- 1 to 2) writeAll()
      slowPieces = 0
      writeAll()
      assertEquals(slowPieces, 0, s"${Samples.name(rule)} on $text")
    }
  }
}
