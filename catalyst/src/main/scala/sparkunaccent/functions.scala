package sparkunaccent

import org.apache.spark.sql.Column
import org.apache.spark.sql.functions.lit

import sparkunaccent.expressions.{AuditText, SqlFunction}

/**
 * The SQL functions as `Column` functions, for Scala and Java.
 *
 * They need the jar but no registration, and no UDF of the same name gets in their way. `rules` is
 * a language code, or a constant column such as `map(lit("ß"), lit("sz"))`.
 */
object functions {

  /** The text without accents, in its own script. */
  def unaccent(str: Column): Column = call("unaccent", str)
  def unaccent(str: Column, rules: String): Column = unaccent(str, lit(rules))
  def unaccent(str: Column, rules: Column): Column = call("unaccent", str, rules)

  /** The text in NFC (the default), NFD, NFKC, NFKD or NFKC_CF. */
  def normalize_unicode(str: Column): Column = call("normalize_unicode", str)
  def normalize_unicode(str: Column, form: String): Column = normalize_unicode(str, lit(form))
  def normalize_unicode(str: Column, form: Column): Column = call("normalize_unicode", str, form)

  /** Whether `normalize_unicode` would leave the bytes as they are. */
  def is_normalized(str: Column): Column = call("is_normalized", str)
  def is_normalized(str: Column, form: String): Column = is_normalized(str, lit(form))
  def is_normalized(str: Column, form: Column): Column = call("is_normalized", str, form)

  /** A key that ignores accents, case, width and typography. */
  def search_key(str: Column): Column = call("search_key", str)
  def search_key(str: Column, rules: String): Column = search_key(str, lit(rules))
  def search_key(str: Column, rules: Column): Column = call("search_key", str, rules)

  /** The words of the search key, joined by `separator` or by a space. */
  def match_key(str: Column): Column = call("match_key", str)
  def match_key(str: Column, separator: String): Column = match_key(str, lit(separator))
  def match_key(str: Column, separator: Column): Column = call("match_key", str, separator)
  def match_key(str: Column, separator: String, rules: String): Column =
    match_key(str, lit(separator), lit(rules))
  def match_key(str: Column, separator: String, rules: Column): Column =
    match_key(str, lit(separator), rules)
  def match_key(str: Column, separator: Column, rules: String): Column =
    match_key(str, separator, lit(rules))
  def match_key(str: Column, separator: Column, rules: Column): Column =
    call("match_key", str, separator, rules)

  /** An ASCII transliteration of any script. */
  def to_ascii(str: Column): Column = call("to_ascii", str)
  def to_ascii(str: Column, rules: String): Column = to_ascii(str, lit(rules))
  def to_ascii(str: Column, rules: Column): Column = call("to_ascii", str, rules)

  /** Lower-case ASCII words, joined by `separator` or by `-`. */
  def slugify(str: Column): Column = call("slugify", str)
  def slugify(str: Column, separator: String): Column = slugify(str, lit(separator))
  def slugify(str: Column, separator: Column): Column = call("slugify", str, separator)
  def slugify(str: Column, separator: String, rules: String): Column =
    slugify(str, lit(separator), lit(rules))
  def slugify(str: Column, separator: String, rules: Column): Column =
    slugify(str, lit(separator), rules)
  def slugify(str: Column, separator: Column, rules: String): Column =
    slugify(str, separator, lit(rules))
  def slugify(str: Column, separator: Column, rules: Column): Column =
    call("slugify", str, separator, rules)

  /** The text as it was before its UTF-8 was read in `charset`, or else as Windows-1252. */
  def fix_mojibake(str: Column): Column = call("fix_mojibake", str)
  def fix_mojibake(str: Column, charset: String): Column = fix_mojibake(str, lit(charset))
  def fix_mojibake(str: Column, charset: Column): Column = call("fix_mojibake", str, charset)

  /** The text with HTML's character references decoded. */
  def unescape_html(str: Column): Column = call("unescape_html", str)

  /** The text without characters that cannot be seen. */
  def strip_invisible(str: Column): Column = call("strip_invisible", str)

  /** What is wrong with the text, as an array of names. */
  def text_findings(str: Column): Column = call("text_findings", str)

  /** A struct, array or map with every string in it unaccented, but for map keys. */
  def unaccent_nested(value: Column): Column = call("unaccent_nested", value)
  def unaccent_nested(value: Column, rules: String): Column = unaccent_nested(value, lit(rules))
  def unaccent_nested(value: Column, rules: Column): Column = call("unaccent_nested", value, rules)

  /** The Unicode version that the results follow. */
  def unicode_version(): Column = call("unicode_version")

  /** The release of this library, to record beside stored keys. */
  def unaccent_version(): Column = call("unaccent_version")

  // For Python's `audit` and `repair`. They may change between releases.
  def _audit_text(value: Column): Column =
    SparkVersion.column(AuditText(SparkVersion.expression(value)).toAggregateExpression())
  def _repair_text(value: Column, plan: String): Column = call("_repair_text", value, lit(plan))

  private def call(name: String, arguments: Column*): Column =
    SparkVersion.column(SqlFunction.byName(name).call(arguments.map(SparkVersion.expression)))
}
