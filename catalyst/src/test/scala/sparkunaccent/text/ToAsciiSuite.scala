package sparkunaccent.text

class ToAsciiSuite extends Examples {
  private val toAscii = ToAscii(Substitutions.Empty)

  examples("capitals take the case of their word", toAscii(_))(
    "ЩУКА Щука ЮЖНЫЙ КУЗЬМИЧ" -> "SHCHUKA Shchuka YUZHNYY KUZ'MICH",
    "Ю. Гагарин, Я и Ж" -> "Yu. Gagarin, Ya i Zh",
    "ЕЖ, ЕЖи, Ӂ ӁА" -> "EZH, EZhi, Gi GIA",
    "ΨΥΧΗ Ψυχή Θ. ἉΓΙΟΣ" -> "PSYCHI Psychi Th. AGIOS",
    "ՇՈՒՇԻ Շուշի" -> "SHUSHI Shushi",
    "ᲛᲪᲮᲔᲗᲐ ᲝᲨ Შ. ႫႺႾႤႧႠ მცხეთა" -> "MTSKHETA OSH Sh. MTSKHETA mtskheta"
  )

  examples("Greek γ is n before γ, ξ and χ", toAscii(_))(
    "Άγγελος σφίγξ άγχος ΑΓΓΕΛΟΣ Αγκάθι" -> "Angelos sfinx anchos ANGELOS Agkathi"
  )

  examples("Armenian", toAscii(_))(
    "Ուջան Որոտան Եղվարդ" -> "Ujan Vorotan Yeghvard",
    "Գորիս, Նոր-երկիր ՈՐ" -> "Goris, Nor-yerkir VOR"
  )

  examples("a small kana makes one syllable with the kana before it", toAscii(_))(
    "きょ しゅ じゃ ちょ にゅ ぴゃ" -> "kyo shu ja cho nyu pya",
    "チェ シェ イェ ファ フュ ヴォ ツァ" -> "che she ye fa fyu vo tsa",
    "ティ ディ トゥ デュ スィ ウィ クァ くゎ" -> "ti di tu dyu si wi kwa kwa",
    "ねぇ そぅ んゃ ゃ ーァ" -> "ne sou nya ya a"
  )

  examples("small っ doubles the next consonant", toAscii(_))(
    "ほっかいどう マッチャ ざっし ベッド" -> "hokkaidou matcha zasshi beddo",
    "あっ あっあ っっか ッウィ ッa" -> "a aa kka wwi a"
  )

  examples("half-width kana and spacing voicing marks are as the full-width kana", toAscii(_))(
    "ｽｽﾞｷ ｻｯﾎﾟﾛ ｼﾞｮｰ ﾃﾞｨ ｳﾞｧ" -> "suzuki sapporo jo di va",
    "か゛ は゜ し゛ゅ っは゜ ｶ\u3099" -> "ga pa ju ppa ga",
    "ア゛ ア\u3099" -> "a a"
  )

  examples("signs", toAscii(_))(
    "ʻaʽaʿ O´B" -> "'a'a' O'B",
    "N° n° 5°" -> "No no 5deg",
    "col·legi COL·LEGI a·b" -> "collegi COLLEGI a-b",
    "aˆbˇc¨d˜\u0385" -> "abcd",
    "a\udb40\udc67\udb40\udc7f" -> "a"
  )

  examples("the user's rules go first", ToAscii(UserMap.parse(Seq("Ч" -> "Cz", "ッ" -> "-")))(_))(
    "ЧАЙ ベッド" -> "CzAY be-do"
  )

  examples("the sign of a unit parts a slug's words", joined(SlugWords(Substitutions.Empty)))(
    "N°5 at 20°C" -> "no5 at 20 c",
    "5‰a n‱b" -> "5 a n b"
  )
}
