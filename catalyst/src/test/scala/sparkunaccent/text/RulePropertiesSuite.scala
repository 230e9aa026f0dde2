package sparkunaccent.text

import java.nio.charset.StandardCharsets.UTF_8

import scala.concurrent.duration._
import scala.util.Random

import com.ibm.icu.text.Normalizer2
import org.apache.commons.lang3.SerializationUtils

import sparkunaccent.Samples

/** Properties of the plain rules. AcceleratorSuite carries them over to the kernel. */
class RulePropertiesSuite extends munit.FunSuite {
  override val munitTimeout: Duration = 5.minutes

  /** Everything if the run is exhaustive, and else the first and every `step`th after it. */
  private def sampled(codePoints: Seq[Int], step: Int): Seq[Int] =
    if (Samples.isExhaustive) codePoints else codePoints.grouped(step).map(_.head).toVector

  private val texts: Seq[String] = {
    val random = new Random(5)
    val codePoints = (0 until 0x700) ++ sampled((0x700 until 0xd800) ++ (0xf900 to 0x1ffff), 23)
    Seq.fill(if (Samples.isExhaustive) 100000 else 4000)(Samples.text(random)) ++
      codePoints.map(Character.toString)
  }

  private def holdsFor(property: String => Boolean): Unit =
    texts.find(!property(_)).foreach { text =>
      fail(s"fails for ${text.codePoints.toArray.map(_.toHexString).mkString(" ")}")
    }

  /** A match key drops the apostrophe of `เ'เ`, which leaves a pair for a second pass to fold. */
  private def joinsSaraE(rule: Rule, text: String): Boolean =
    rule.isInstanceOf[MatchWords] && rule(text).contains("เเ") &&
      SearchKey(Substitutions.Empty)(text).contains("เ'")

  test("each form equals ICU's own normalizer") {
    val nfd = Normalizer2.getNFDInstance
    holdsFor(text => Form.NFC(text) == Normalizer2.getNFCInstance.normalize(text))
    holdsFor(text => Form.NFD(text) == nfd.normalize(text))
    holdsFor(text => Form.NFKC(text) == Normalizer2.getNFKCInstance.normalize(text))
    holdsFor(text => Form.NFKD(text) == Normalizer2.getNFKDInstance.normalize(text))
    holdsFor { text =>
      Form.NFKC_CF(text) == Normalizer2.getNFKCCasefoldInstance.normalize(nfd.normalize(text))
    }
  }

  test("only real pairs compose") {
    val icu = Normalizer2.getNFCInstance
    def check(first: Int, second: Int): Unit = {
      // The accent fails the quick check, so that the pair is really looked at.
      val text = new String(Array[Int](first, second, 'e', 0x0301), 0, 4)
      if (Form.NFC(text) != icu.normalize(text)) fail(f"U+$first%04X U+$second%04X")
    }

    // ICU keeps pairs in one list with two kinds of key, which overlap for these code points.
    val firsts = (0 to 0x1ffff).flatMap(c => Option(icu.getRawDecomposition(c))).collect {
      case pair if pair.codePointBefore(pair.length) >= 0x1a00 => pair.codePointAt(0)
    }
    val composing = firsts.distinct.filter(first => !icu.hasBoundaryAfter(first))
    assert(composing.contains(0x16d67))
    val overlapping = sampled(0x1a00 until 0x3400, 7)
    for (first <- composing; second <- overlapping) check(first, second)
    for (second <- 0x1a00 until 0x3400) check(0x16d67, second)
    val seconds = sampled(Samples.allCodePoints, 23)
    for (first <- Seq(0x1b05, 0x304b); second <- seconds) check(first, second)
  }

  for (rule <- Samples.allRules)
    test(s"spelling does not matter, and the result is well-formed: ${Samples.name(rule)}") {
      holdsFor { text =>
        val result = rule(text)
        Seq(Form.NFC(text), Form.NFD(text)).forall(same => same == text || rule(same) == result) &&
        new String(result.getBytes(UTF_8), UTF_8) == result
      }
    }

  for (rule <- Samples.defaultRules)
    test(s"applying it twice changes nothing more: ${Samples.name(rule)}") {
      holdsFor(text => joinsSaraE(rule, text) || rule(rule(text)) == rule(text))
    }

  for (rules <- Seq(Substitutions.Empty, Samples.awkwardMap))
    test(s"to_ascii gives ASCII, and slugs a-z0-9: ${rules.getClass.getSimpleName}") {
      val (toAscii, words) = (ToAscii(rules), SlugWords(rules))
      holdsFor(toAscii(_).forall(_ < 0x80))
      holdsFor(words(_).matches("[a-z0-9 ]*"))
    }

  test("accents of a letter's family leave its result as it is") {
    val random = new Random(6)
    val candidates = (0 until 0x700) ++ sampled(0x700 until 0x2000, 23)
    for (rule <- Samples.allRules; (Some(_), members) <- candidates.groupBy(rule.accentFamily)) {
      val (letters, marks) = members.partition(rule.startsSegment)
      assert(marks.forall(Characters.isMark))
      for (letter <- letters.map(Character.toString(_))) {
        def some = Character.toString(Samples.pick(random, marks))
        val accents = if (Samples.isExhaustive) marks.map(Character.toString(_)) else Nil
        for (accent <- accents :+ some + some)
          assertEquals(rule(letter + accent), rule(letter), Samples.name(rule))
      }
    }
  }

  test("a match key is its own search key") {
    val (key, words) = (SearchKey(Substitutions.Empty), MatchWords(Substitutions.Empty))
    holdsFor(text => joinsSaraE(words, text) || key(words(text)) == words(text))
  }

  test("a rule that is sent to an executor is equal there, and gives the same results") {
    for (rule <- Samples.allRules) {
      val expected = texts.take(50).map(rule(_))
      val copy = SerializationUtils.clone(rule)
      assertEquals((copy, copy.hashCode), (rule, rule.hashCode))
      assertEquals(texts.take(50).map(copy(_)), expected)
    }
  }

  test("long runs of marks and of self-composing characters reach the exact normal form") {
    val count = 200000
    val unordered = "a" + "\u0301\u0327" * count
    assert(Form.NFD(unordered) == "a" + "\u0327" * count + "\u0301" * count)
    assert(Form.NFC(unordered) == "á" + "\u0327" * count + "\u0301" * (count - 1))
    assert(Form.NFC(Character.toString(0x16d67) * 2 * count) == Character.toString(0x16d68) * count)
  }
}
