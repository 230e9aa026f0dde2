package sparkunaccent.text

import sparkunaccent.text.Context.{Apostrophes, CyrillicLetter, WordBreak, oneOf}

/**
 * A table for each language. The first row that fits wins, capitals follow from lower case, and
 * letters with no row are left to the general rules.
 */
private[text] object Languages {

  /** Every function uses the `spellings`. Only `to_ascii` and `slugify` use the `romanization`. */
  final case class Table(
      codes: Seq[String],
      spellings: Seq[Spelling] = Nil,
      romanization: Seq[Spelling] = Nil
  )

  /** BGN/PCGN 1979. */
  private val Belarusian = Table(
    Seq("be"),
    romanization = Seq(
      Spelling("г", "h"),
      Spelling("еѐ", "ye"),
      Spelling("ё", "yo"),
      Spelling("ў", "w")
    )
  )

  /** The Transliteration Act of 2009, without its exception for the country's name. */
  private val Bulgarian = Table(
    Seq("bg"),
    romanization = Seq(
      Spelling("х", "h"),
      Spelling("щ", "sht"),
      Spelling("ъ", "a"),
      Spelling("ь", "y"),
      Spelling("я", "a", after = oneOf("иѝ"), before = !Context.Letter)
    )
  )

  /** As in the machine-readable lines of passports: ICAO Doc 9303. */
  private val DanishAndNorwegian = Table(
    Seq("da", "nb", "nn", "no"),
    spellings = Seq(Spelling("åǻ", "aa"), Spelling("æ", "ae"), Spelling("øǿ", "oe"))
  )

  /** As in lists of names: DIN 5007-2. */
  private val German = Table(
    Seq("de"),
    spellings = Seq(Spelling("ä", "ae"), Spelling("ö", "oe"), Spelling("ü", "ue"))
  )

  /** As Serbian for the letters that the two share, and the digraphs gj and kj. */
  private val Macedonian = Table(
    Seq("mk"),
    romanization = Seq(
      Spelling("ѓ", "gj"),
      Spelling("ж", "z"),
      Spelling("ќ", "kj"),
      Spelling("х", "h"),
      Spelling("цч", "c"),
      Spelling("џ", "dz"),
      Spelling("ш", "s")
    )
  )

  /** BGN/PCGN 1947, without its diacritics. */
  private val Russian = Table(
    Seq("ru"),
    romanization = Seq(
      Spelling("еѐё", "ye", after = WordBreak),
      Spelling("еѐё", "ye", after = oneOf("аеѐёиѝоуыэюяйъь"))
    )
  )

  /** Serbian's own Latin alphabet (Gaj's), without its diacritics. */
  private val Serbian = Table(
    Seq("sr"),
    spellings = Seq(Spelling("đ", "dj")),
    romanization = Seq(
      Spelling("ђ", "dj"),
      Spelling("ж", "z"),
      Spelling("х", "h"),
      Spelling("цч", "c"),
      Spelling("џ", "dz"),
      Spelling("ш", "s")
    )
  )

  /** The alphabet of the Real Academia Española, in which ñ is a letter. */
  private val Spanish = Table(Seq("es"), spellings = Seq(Spelling("ñ", "ñ")))

  /** The national system: Resolution 55 of the Cabinet of Ministers, 2010. */
  private val Ukrainian = Table(
    Seq("uk"),
    romanization = Seq(
      Spelling("г", "gh", after = oneOf("з")),
      Spelling("г", "h"),
      Spelling("є", "ye", after = WordBreak),
      Spelling("є", "ie"),
      Spelling("иѝ", "y"),
      Spelling("ї", "yi", after = WordBreak),
      Spelling("й", "y", after = WordBreak),
      Spelling("їй", "i"),
      Spelling("ь", ""),
      Spelling("ю", "yu", after = WordBreak),
      Spelling("ю", "iu"),
      Spelling("я", "ya", after = WordBreak),
      Spelling("я", "ia"),
      Spelling(Apostrophes, "", after = CyrillicLetter, before = CyrillicLetter)
    )
  )

  val byCode: Map[String, Table] = Seq(
    Belarusian,
    Bulgarian,
    DanishAndNorwegian,
    German,
    Macedonian,
    Russian,
    Serbian,
    Spanish,
    Ukrainian
  ).flatMap(table => table.codes.map(_ -> table)).toMap
}
