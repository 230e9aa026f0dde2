package sparkunaccent.text

class KeysSuite extends Examples {
  private val key = SearchKey(Substitutions.Empty)

  private def keyWith(entries: (String, String)*): String => String =
    SearchKey(UserMap.parse(entries))(_)

  examples("punctuation has one form", key(_))(
    "´‘’‚‛′‹›ʹʻʼʽʾʿ`׳＇\u1ffd" -> "'" * 18,
    "“”„‟″«»ʺ״＂" -> "\"" * 10,
    "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u05be\ufe58" -> "-" * 9,
    "N° Nº 20℃" -> "no no 20oc",
    "C++, C#" -> "c++, c#"
  )

  examples("digits are ASCII", key(_))("٠٩ ۴ ३ ๕ ７ 𝟗" -> "09 4 3 5 7 9")

  examples("Arabic letters have one form", key(_))(
    "ٱأإآ\ufe83" -> "ا" * 5,
    "ىیئ" -> "ي" * 3,
    "ک" -> "ك",
    "ةہۃەۀۂ" -> "ه" * 6,
    "ؤ" -> "و",
    "مـُـصر" -> "مصر"
  )

  examples("kana are hiragana, and keep their voicing", key(_))(
    "ァヴヽヾ" -> "ぁゔゝゞ",
    "ヵゕカ ヶゖケ" -> "かかか けけけ",
    "ﾊﾟｰﾄ ハ゜ート" -> "ぱーと ぱーと",
    "か゛ ヷ" -> "が わ\u3099"
  )

  examples("a consonant, virama and ZWJ are the letter that they draw", key(_))(
    "ണനരലളക".flatMap(_.toString + "\u0d4d\u200d") -> "ൺൻർൽൾൿ",
    "ত\u09cd\u200d" -> "ৎ",
    "ര\u0d4d ര\u0d4d\u200c മ\u0d4d\u200d ত\u09cdত" -> "ര\u0d4d ര\u0d4d മ\u0d4d ত\u09cdত"
  )

  examples("Thai has one spelling for what looks the same", key(_))(
    "เเ เ\u200bเ เเเ เกเ" -> "แ แ แเ เกเ",
    "ท\u0e48\u0e35 ท\u0e35\u0e48" -> "ท\u0e35\u0e48 ท\u0e35\u0e48",
    "น\u0e4d\u0e49า น\u0e49ำ" -> "น\u0e49\u0e4dา น\u0e49\u0e4dา",
    "ก\u0e4d\u0e49\u0e48\u0e35\u0e31" -> "ก\u0e35\u0e31\u0e49\u0e48\u0e4d",
    "ก\u0e4d\u0e38\u0e35" -> "ก\u0e4d\u0e38\u0e35"
  )

  test("a tone passes any number of upper and lower vowels in one pass") {
    val once = key("ก\u0e48" + "\u0e35\u0e38" * 9)
    assertEquals((once.last, key(once)), ('\u0e48', once))
  }

  examples("only the optional nukta goes", key(_))(
    "\u0958\u0959\u095a\u095b\u095e" -> "कखगजफ",
    "\u095c\u095d" -> "ड\u093cढ\u093c",
    "क" + "\u093c" * 9 -> "क"
  )

  examples("the Catalan dot goes", key(_))(
    "Paral·lel PARAL·LEL paraŀlel" -> "parallel parallel parallel",
    "a·l l·a l··l" -> "a·l l·a l··l",
    "ł·\u0301l" -> "ll"
  )

  examples("spacing accents go, with any accent on them", key(_))(
    "aˆbˇc¨d¸e˜f¯g\u037a" -> "abcdefg",
    "1\u0385 \u1fce" -> "1 "
  )

  examples("letters and signs that change a word stay", key(_))(
    "Йод ї" -> "йод ї",
    "किताब น้ำ" -> "किताब น้ํา"
  )

  examples("rules see folded text", keyWith("'" -> "", "-" -> " "))(
    "O'ahu O’ahu Oʻahu O´ahu" -> "oahu oahu oahu oahu",
    "Aix–en‐Provence" -> "aix en provence"
  )

  examples("a map's keys and values are folded", keyWith("Ä" -> "AE", "’" -> "", "ß" -> "?"))(
    "Bär's BÄR’S Maß" -> "baers baers mass"
  )

  examples("a key that was folded already wins", keyWith("Ä" -> "1", "ä" -> "2"))("Ää" -> "22")

  examples("else the lowest key wins", keyWith("’" -> "1", "‘" -> "2"))("'’" -> "22")

  examples("a key does not romanize", SearchKey(Language.named("sr"))(_))("Đak Ђак" -> "djak ђак")

  examples("a match key is the words", joined(MatchWords(Substitutions.Empty)))(
    "  St. John’s—Wood (N°2) " -> "st johns wood no2",
    "Acme™ ©😀 1\ufe0f\u20e3" -> "acme 1",
    "किताब, น้ำ。東京・〇" -> "किताब น้ํา 東京 〇",
    "\u093f -\u0301a" -> "a",
    "o'\u0301b \u1100'\u1161" -> "ob \u1100 \u1161",
    "?!" -> ""
  )
}
