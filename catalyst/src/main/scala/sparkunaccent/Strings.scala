package sparkunaccent

import java.nio.charset.StandardCharsets.UTF_8

import scala.collection.mutable

import sparkunaccent.repair._
import sparkunaccent.text._

/**
 * The SQL functions on plain strings, for Scala and Java. They need no Spark.
 *
 * As in SQL, a null argument gives null. `rules` is a language code or a map. A wrong one, or a
 * wrong form or charset, is an IllegalArgumentException. All of them are safe to call from any thread.
 */
object Strings {
  private type RulesMap = java.util.Map[String, String]

  def unaccent(text: String): String = applyRule(Unaccent, text, NoRules)
  def unaccent(text: String, rules: String): String = applyRule(Unaccent, text, parse(rules))
  def unaccent(text: String, rules: RulesMap): String = applyRule(Unaccent, text, parse(rules))

  def searchKey(text: String): String = applyRule(SearchKey, text, NoRules)
  def searchKey(text: String, rules: String): String = applyRule(SearchKey, text, parse(rules))
  def searchKey(text: String, rules: RulesMap): String = applyRule(SearchKey, text, parse(rules))

  def toAscii(text: String): String = applyRule(ToAscii, text, NoRules)
  def toAscii(text: String, rules: String): String = applyRule(ToAscii, text, parse(rules))
  def toAscii(text: String, rules: RulesMap): String = applyRule(ToAscii, text, parse(rules))

  def matchKey(text: String): String = matchKey(text, " ")
  def matchKey(text: String, separator: String): String =
    join(applyRule(MatchWords, text, NoRules), separator)
  def matchKey(text: String, separator: String, rules: String): String =
    join(applyRule(MatchWords, text, parse(rules)), separator)
  def matchKey(text: String, separator: String, rules: RulesMap): String =
    join(applyRule(MatchWords, text, parse(rules)), separator)

  def slugify(text: String): String = slugify(text, "-")
  def slugify(text: String, separator: String): String =
    join(applyRule(SlugWords, text, NoRules), separator)
  def slugify(text: String, separator: String, rules: String): String =
    join(applyRule(SlugWords, text, parse(rules)), separator)
  def slugify(text: String, separator: String, rules: RulesMap): String =
    join(applyRule(SlugWords, text, parse(rules)), separator)

  def normalizeUnicode(text: String): String = normalizeUnicode(text, "NFC")
  def normalizeUnicode(text: String, form: String): String =
    if (form == null) null else ifPresent(text)(Form.named(form)(_))

  def isNormalized(text: String): java.lang.Boolean = isNormalized(text, "NFC")
  def isNormalized(text: String, form: String): java.lang.Boolean =
    Option(normalizeUnicode(text, form)).map(normal => Boolean.box(normal == asStored(text))).orNull

  def fixMojibake(text: String): String = repair(text)(Mojibake.Cautious.repair)
  def fixMojibake(text: String, charset: String): String =
    if (charset == null) null else repair(text)(Mojibake.in(charset).repair)

  def unescapeHtml(text: String): String = repair(text)(Html.unescape)

  def stripInvisible(text: String): String = repair(text)(Invisible.strip)

  def textFindings(text: String): java.util.List[String] = Option(text)
    .map(asStored)
    .map { value =>
      val (damage, nfc) = (new Diagnosis(Text(value)).findings, Form.NFC(value))
      val findings =
        if (value.forall(_ < 0x80)) damage
        else Finding.beyondAscii(damage, nfc == value, unaccent(value) != nfc)
      java.util.Arrays.asList(Finding.names(findings): _*)
    }
    .orNull

  def unicodeVersion: String = Characters.unicodeVersion

  def unaccentVersion: String = Release.Version

  private val NoRules: Option[Substitutions] = Some(Substitutions.Empty)

  private def parse(code: String): Option[Substitutions] = Option(code).map(Language.named)

  private def parse(map: RulesMap): Option[Substitutions] = Option(map).map { present =>
    val entries = mutable.ListBuffer.empty[(String, String)]
    present.forEach { (key, value) =>
      require(key != null && value != null, s"The rules map has null in '$key' -> '$value'.")
      entries += key -> value
    }
    UserMap.parse(entries.toList)
  }

  private def applyRule(
      ruleFor: Substitutions => Rule,
      text: String,
      rules: Option[Substitutions]
  ): String = rules.map(present => ifPresent(text)(ruleFor(present)(_))).orNull

  private def repair(text: String)(function: Text => Text): String =
    ifPresent(text)(present => function(Text(present)).toString)

  private def join(words: String, separator: String): String =
    if (words == null || separator == null) null else Words.join(words, separator)

  private def ifPresent(text: String)(function: String => String): String =
    if (text == null) null else function(asStored(text))

  /** Spark stores a string as UTF-8, which has `?` for half of a surrogate pair. */
  private def asStored(text: String): String = new String(text.getBytes(UTF_8), UTF_8)
}
