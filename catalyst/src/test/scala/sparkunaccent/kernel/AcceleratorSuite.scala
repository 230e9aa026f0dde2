package sparkunaccent.kernel

import java.lang.ref.WeakReference
import java.nio.charset.StandardCharsets.UTF_8
import java.util.concurrent.{CompletableFuture, CyclicBarrier, Executors}

import scala.concurrent.duration._
import scala.util.Random

import org.apache.spark.unsafe.types.UTF8String
import org.apache.spark.util.SizeEstimator

import sparkunaccent.Samples
import sparkunaccent.kernel.tables.Tables
import sparkunaccent.text._

class AcceleratorSuite extends munit.FunSuite {
  override val munitTimeout: Duration = 5.minutes

  private val unaccent = Unaccent(Substitutions.Empty)

  /** Most of Unicode is ideographs, syllables or unassigned: a quick run takes a sample of those. */
  private def codePointsFor(rule: Rule): Seq[Int] = {
    val isDefault = Samples.defaultRules.contains(rule)
    // Rules change nothing beyond the first two planes, which the default rules cover.
    if (Samples.isExhaustive) Samples.allCodePoints.filter(isDefault || _ <= 0x1ffff)
    else
      Samples.allCodePoints.filter { codePoint =>
        val isAlphabet = codePoint < 0x600 || codePoint >= 0x3040 && codePoint < 0x3100
        val isCommon = codePoint < 0x3400 || codePoint >= 0xf900 && codePoint <= 0xffff
        isAlphabet || isDefault && (isCommon || (codePoint >> 6) % 61 == 0)
      }
  }

  private val rounds = if (Samples.isExhaustive) 8000 else 600

  for (rule <- Samples.allRules) {
    test(s"equals the rule on each code point: ${Samples.name(rule)}") {
      val accelerator = Accelerator.of(rule)
      for (codePoint <- codePointsFor(rule)) {
        val text = s"α${Character.toString(codePoint)}a"
        val result = accelerator(UTF8String.fromString(text)).toString
        if (result != rule(text)) fail(f"U+$codePoint%04X gave '$result', not '${rule(text)}'")
      }
    }

    test(s"equals the rule on random bytes, wherever they lie: ${Samples.name(rule)}") {
      val accelerator = Accelerator.of(Oracle.withColdTables(rule))
      val random = new Random(1)
      for (round <- 0 until rounds)
        Oracle.check(rule, accelerator, Samples.bytes(random), round % 16)
    }

    test(s"equals the rule on long rows: ${Samples.name(rule)}") {
      val random = new Random(2)
      for (pieces <- Seq(30, 100, rounds / 3)) {
        val row = Array.fill(pieces)(Samples.bytes(random)).flatten
        Oracle.check(rule, Accelerator.of(rule), row, pieces % 7)
      }
    }
  }

  test("a long row may be cut at any offset in a segment") {
    val segments = Seq(
      "e\u0323\u0302",
      "Übung",
      "A\u0308b\u0301",
      "αυτ",
      "\u1100\u1161\u11a8",
      "1½",
      "😀\ufe0f",
      "l'x",
      "っきょ",
      "ЖЧЩа",
      "بَّ",
      "a" + "\u0301" * 40
    )
    for (
      rule <- Samples.allRules; accelerator = Accelerator.of(rule); segment <- segments;
      filler <- Seq("a", "я"); before <- 0 to 60
    ) {
      val row = filler * (before / filler.getBytes(UTF_8).length) + "b" * (before % 2) + segment
      Oracle.check(rule, accelerator, (row + filler * 30).getBytes(UTF_8), before % 16)
    }
  }

  test("a rule for a letter sees its neighbours, also where the letter is typed in parts") {
    val typed = Map("ർ" -> "ര\u0d4d\u200d", "ৎ" -> "ত\u09cd\u200d", "แ" -> "เเ")
    for ((letter, parts) <- typed; value <- Seq("", "\u093c", "\u0bbe", "·", "l·")) {
      val rules = UserMap.parse(Seq(letter -> value))
      for (rule <- Seq(SearchKey(rules), MatchWords(rules)); before <- Seq("l", "न", "ெ")) {
        val text = s"$before${parts}l $before${parts}\u093c".getBytes(UTF_8)
        Oracle.check(rule, Accelerator.of(rule), text, 0)
      }
    }
  }

  test("a piece whose every byte grows fits in the output") {
    for (length <- Seq(15, 16, 17, 32, 33, 56, 57, 128, 129); key <- Seq("&", "é", "😀")) {
      val rule = Unaccent(UserMap.parse(Seq(key -> "x" * length)))
      val accelerator = Accelerator.of(Oracle.withColdTables(rule))
      for (count <- 1 to 60) Oracle.check(rule, accelerator, (key * count).getBytes(UTF_8), 0)
    }
  }

  test("threads that meet cold tables at once get the right answers") {
    val threads = 8
    val pool = Executors.newFixedThreadPool(threads)
    val random = new Random(3)
    val rows = Seq.fill(rounds / 5)(Samples.bytes(random))
    try
      for (rule <- Samples.defaultRules) {
        val cold = Oracle.withColdTables(rule)
        val barrier = new CyclicBarrier(threads)
        val work: Runnable = () => {
          val accelerator = Accelerator.of(cold)
          barrier.await()
          rows.foreach(Oracle.check(rule, accelerator, _, 0))
        }
        Seq.fill(threads)(CompletableFuture.runAsync(work, pool)).foreach(_.join())
      }
    finally pool.shutdown()
  }

  test("text that does not change is not copied") {
    for (
      text <- Seq("", "New York", "Москва 東京", "हिन्दी", "हिन्दी" * 1000).map(UTF8String.fromString)
    )
      assert(Accelerator.of(unaccent)(text).getBaseObject eq text.getBaseObject)
  }

  test("a result stays as it is while later rows are written") {
    val random = new Random(4)
    val rows = Seq.fill(5000)(Samples.text(random) * (1 + random.nextInt(3) * random.nextInt(60)))
    val accelerator = Accelerator.of(Form.NFD)
    val results = rows.map(row => accelerator(UTF8String.fromString(row)))
    assertEquals(results.map(_.toString), rows.map(Form.NFD(_)))
  }

  test("a result may be the next input, though the output is written just behind it") {
    val random = new Random(5)
    val cutOff = Seq("é", "€", "😀").map(_.getBytes(UTF_8)).flatMap(_.init.inits)
    for (
      rule <- Samples.defaultRules; accelerator = Accelerator.of(rule); tail <- cutOff;
      _ <- 0 until 50
    ) {
      val row = Array.fill(3)(0x80.toByte) ++ "é".getBytes(UTF_8) ++ Samples.bytes(random) ++ tail
      val result = accelerator(accelerator(UTF8String.fromBytes(row)))
      assertEquals(result.getBytes.toSeq, Oracle.plain(rule, Oracle.plain(rule, row)).toSeq)
    }
  }

  test("broken bytes are copied, and part the text on each side") {
    val text = "é".getBytes(UTF_8) ++ Array(0xc3.toByte) ++ "\u0301é".getBytes(UTF_8)
    val result = Accelerator.of(unaccent)(UTF8String.fromBytes(text)).getBytes
    assertEquals(result.toSeq, Seq(0x65, 0xc3, 0xcc, 0x81, 0x65).map(_.toByte))
  }

  test("no large buffer stays behind") {
    val row = UTF8String.fromString("é" * 3000000)
    val accelerator = Accelerator.of(unaccent)
    assertEquals(accelerator(row).numBytes, 3000000)
    assert(SizeEstimator.estimate(accelerator.output) < (2 << 20))
  }

  test("a result past 2 GiB is a clear error, and the next row is unharmed") {
    val words = Accelerator.of(SlugWords(Substitutions.Empty))
    val error = intercept[IllegalArgumentException] {
      Oracle.joiner(words, "-" * 100000)(UTF8String.fromString("a " * 30000))
    }
    assert(error.getMessage.contains("2 GiB"))
    assertEquals(words(UTF8String.fromString("É")).toString, "e")
  }

  test("equal rules share their tables while those are in use, and old ones are let go") {
    def rule(number: Int): Rule = Unaccent(UserMap.parse(Seq("é" -> number.toString)))
    val first = Tables.of(rule(0))
    assert(Tables.of(rule(0)) eq first)
    val unused = new WeakReference(Tables.of(rule(1)))
    (2 to 100).foreach(number => Tables.of(rule(number)))
    System.gc()
    assert(unused.get == null)
    assert(Tables.of(rule(0)) eq first)
  }

  test("a query's 600 maps take less than 200 MB") {
    val accelerators = (1 to 600).map { number =>
      val accelerator = Accelerator.of(SearchKey(UserMap.parse(Seq("é" -> number.toString))))
      assertEquals(accelerator(UTF8String.fromString("Ée\u0301")).toString, s"$number$number")
      accelerator
    }
    val bytes = accelerators.grouped(300).map(some => SizeEstimator.estimate(some.toList)).sum
    assert(bytes < 200e6, bytes)
  }
}
