package sparkunaccent.benchmarks

import java.text.Normalizer
import java.util.Locale
import java.util.regex.Pattern

import com.anyascii.AnyAscii
import com.ibm.icu.text.Normalizer2
import org.apache.commons.lang3.StringUtils
import org.apache.spark.sql.SparkSession

/** The JVM UDFs that people would write in place of these functions. */
object Rivals {
  private val Marks = Pattern.compile("\\p{M}+")

  private val icuNfc = Normalizer2.getNFCInstance
  private val icuNfd = Normalizer2.getNFDInstance
  private val icuNfkc = Normalizer2.getNFKCInstance
  private val icuNfkd = Normalizer2.getNFKDInstance
  private val icuCasefold = Normalizer2.getNFKCCasefoldInstance

  def register(spark: SparkSession): Unit = {
    def add(name: String)(function: String => String): Unit = spark.udf.register(name, function)

    add("strip_accents")(StringUtils.stripAccents)
    add("nfkd_regex")(s =>
      Marks.matcher(Normalizer.normalize(s, Normalizer.Form.NFKD)).replaceAll("")
    )
    add("nfd_loop")(s => withoutMarks(icuNfd.normalize(s)))
    for (form <- Normalizer.Form.values) add(s"jdk_$form")(Normalizer.normalize(_, form))
    add("icu_NFC")(icuNfc.normalize(_))
    add("icu_NFD")(icuNfd.normalize(_))
    add("icu_NFKC")(icuNfkc.normalize(_))
    add("icu_NFKD")(icuNfkd.normalize(_))
    add("icu_NFKC_CF")(icuCasefold.normalize(_))
    add("icu_key")(s => withoutMarks(icuNfd.normalize(icuCasefold.normalize(s))))
    add("anyascii")(AnyAscii.transliterate(_))
    add("anyascii_slug")(s => slug(AnyAscii.transliterate(s).toLowerCase(Locale.ROOT)))
    spark.udf.register("icu_is_nfc", (s: String) => icuNfc.isNormalized(s))
  }

  private def withoutMarks(text: String): String = {
    val result = new java.lang.StringBuilder(text.length)
    var index = 0
    while (index < text.length) {
      val char = text.charAt(index)
      if (char < 0x300 || Character.getType(char) != Character.NON_SPACING_MARK) result.append(char)
      index += 1
    }
    if (result.length == text.length) text else result.toString
  }

  private def slug(ascii: String): String = {
    val result = new java.lang.StringBuilder(ascii.length)
    var inGap = false
    var index = 0
    while (index < ascii.length) {
      val char = ascii.charAt(index)
      if (Character.isLetterOrDigit(char)) {
        if (inGap && result.length > 0) result.append('-')
        result.append(char)
        inGap = false
      } else if (char != '\'') inGap = true
      index += 1
    }
    result.toString
  }
}
