package sparkunaccent

import java.io.ByteArrayOutputStream
import java.nio.charset.StandardCharsets.UTF_8

import scala.util.Random

import sparkunaccent.text._

/** The rules under test, and seeded inputs that favour what is hard. */
object Samples {

  /** Whether to walk every code point, where the default run takes a sample. */
  val isExhaustive: Boolean = java.lang.Boolean.getBoolean("sparkunaccent.exhaustive")

  /** Replacements that are empty, long, ASCII, or that compose with the text before them. */
  val awkwardMap: Substitutions = UserMap.parse(
    Seq(
      "-" -> "",
      "é" -> "",
      "x" -> "\u0301",
      "e" -> "3",
      "ß" -> "a long replacement",
      "ç" -> "ç",
      "가" -> "\u1161",
      "o" -> "\u00ad",
      " " -> "\u0323",
      "\u200d" -> "Z",
      "υ" -> "Ü",
      "😀" -> "\u3160",
      "’" -> "l·",
      "Å" -> "·",
      "ア" -> "¨",
      "n" -> "\u093f",
      "ณ" -> "เ",
      "า" -> "\u0e35"
    )
  )

  val ruleFunctions: IndexedSeq[Substitutions => Rule] =
    IndexedSeq(Unaccent, SearchKey, MatchWords, ToAscii, SlugWords)

  val defaultRules: Seq[Rule] = Form.all ++ ruleFunctions.map(_(Substitutions.Empty))

  private val languages = Language.codes.map(Language.named).distinct

  /** Each function with the tables that differ for it. Slugs add nothing to a romanization. */
  val allRules: Seq[Rule] = defaultRules ++ languages.map(ToAscii) ++
    Seq("de", "da", "es", "sr").map(Language.named).map(Unaccent) ++
    Seq("de", "es")
      .map(Language.named)
      .flatMap(rules => Seq(SearchKey(rules), MatchWords(rules))) ++
    Seq("de", "uk").map(Language.named).map(SlugWords) ++ ruleFunctions.map(_(awkwardMap))

  def name(rule: Rule): String = rule.toString.filter(_ < 0x80).take(60)

  val allCodePoints: Seq[Int] = (0 until 0xd800) ++ (0xe000 to Character.MAX_CODE_POINT)

  private def of(characters: String): IndexedSeq[Int] = characters.codePoints.toArray.toIndexedSeq

  private val pools: IndexedSeq[IndexedSeq[Int]] = IndexedSeq(
    0 until 0x80,
    of("aeouxAOUEnN -'`12"),
    of("äöüÄÖÜåÅǺǿØæÆþÞœŒñÑßẞéçłİıɪəƏǅﬁŉ´’ʼ\u212b"),
    of("αεηοΑΟυΥύϋΰῦμµτθβςᾠᾳ\u0345\u0344\u037a"),
    of("¾½²⁻⁰2™↔↮😀🏽\ufe0f\u20e3"),
    of("еЕгкйиاأإآـשܐ\u0654\u0653\u064e\u0651\u05bc\u05c1\u0730\ufdfa"),
    of("lLłŀĿ·\u0387nN°℃¨ˆ\u0385\u1ffd'’ "),
    of("γΓξχΘΨοΟυΥՈոՒւԵեևՇԽ "),
    of("зЗгГиИіІїЇйЙєЄюЮяЯьЬъеЕёЁѐѝ'’ʼ \u0306\u0308"),
    of("ЖжЧЩХЦШЂђЏЃѓЌкКгўУЉӁđĐаА. \u0301\u0306"),
    of("っッｯゃュｮぁィｪゎきしチテとフウヴんーｷｼﾎｰﾞﾟ゛゜\u3099\u309a"),
    of("कजड\u093c\u095b\u095c३٣۳ةىیکۀٱ\u0640\ufe71\ufc5e\ufe83׳־'"),
    of("ณเเแกาำ\u0e31\u0e35\u0e38\u0e3a\u0e47\u0e48\u0e49\u0e4d\u200b'"),
    of("നരകർത\u0d4d\u0d4d\u0d3eতৎ\u09cd\u09bc\u200d\u200d\u200c"),
    of("ᲪᲮᲬᲐႺცაヵヶゕゖケ\u3099‰‱°n. "),
    of("яЯеЕдԵո'‘’ʼ`´\u0374\u1ffd\u1fef\u0301 "),
    IndexedSeq(0x1f3f4, 0xe0067, 0xe007f),
    of("\u0300\u0301\u0308\u030a\u0303\u0323\u0327\u0338\u034f"),
    of("\u200c\u200d\u00ad\u0f73\uff9e\u3099かｶ\u093c\u094d\u093f\u0e33क\u0958"),
    of("\u1100\u1112\u1161\u1175\u11a8\u11c2가각한\u3131\u3160"),
    IndexedSeq(0x16d67, 0x16d63, 0x16d68, 0x1611e, 0x16129, 0x1611f, 0x113c2, 0x1d15e, 0x1d165),
    allCodePoints.filter(Characters.isMark).toIndexedSeq,
    0x80 until 0x3400,
    0xac00 to 0xd7a3,
    0xf900 to 0x1ffff,
    allCodePoints.toIndexedSeq
  )

  private val brokenSequences: IndexedSeq[Array[Byte]] =
    "80 bf c0af c1bf c3 e0809f e282 eda080 edbfbf f08f8080 f09f98 f4908080 f5 f888808080 ff"
      .split(' ')
      .toIndexedSeq
      .map(_.grouped(2).map(Integer.parseInt(_, 16).toByte).toArray)

  /** Text from a few pools at a time, so that characters which interact often meet. */
  def text(random: Random): String = {
    val chosen = IndexedSeq.fill(1 + random.nextInt(4))(pick(random, pools))
    val length = random.nextInt(if (random.nextInt(10) == 0) 80 else 12)
    new String(Array.fill(length)(pick(random, pick(random, chosen))), 0, length)
  }

  /** Text with broken sequences in it, and sometimes cut off in the middle of a character. */
  def bytes(random: Random): Array[Byte] = {
    val result = new ByteArrayOutputStream
    for (_ <- 0 to random.nextInt(3)) {
      val part = text(random).getBytes(UTF_8)
      result.writeBytes(part.dropRight(if (random.nextInt(6) == 0) 1 else 0))
      if (random.nextInt(3) == 0) result.writeBytes(pick(random, brokenSequences))
    }
    result.toByteArray
  }

  def pick[A](random: Random, choices: IndexedSeq[A]): A = choices(random.nextInt(choices.length))
}
