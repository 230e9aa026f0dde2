package sparkunaccent.text

class LanguagesSuite extends Examples {
  private def language(code: String)(pairs: (String, String)*): Unit =
    examples(s"to_ascii under $code", ToAscii(Language.named(code))(_))(pairs: _*)

  language("be")("Магілёў Гомель Ельск ГОМЕЛЬ" -> "Mahilyow Homyel' Yel'sk HOMYEL'")

  language("bg")(
    "Търговище Хасково Пальо ЩИТ" -> "Targovishte Haskovo Palyo SHTIT",
    "София, СОФИЯ, Сияна Ямбол Майя" -> "Sofia, SOFIA, Siyana Yambol Mayya"
  )

  language("mk")(
    "Кичево Ѓорче Ќафа Охрид Штип Џепиште" -> "Kicevo Gjorce Kjafa Ohrid Stip Dzepiste"
  )

  language("ru")(
    "Ейск Николаев Подъезд Васильев Майер" -> "Yeysk Nikolayev Pod'yezd Vasil'yev Mayyer",
    "Орёл Ёлкино Заёмье Усть-Ега" -> "Orel Yelkino Zayem'ye Ust'-Yega",
    "ЕЛЕЦ Е. И. НИКОЛАЕ д'Есте Мае\u0301вка" -> "YELETS Ye. I. NIKOLAYE d'Este Mayevka",
    "'Елец' ‘Ёж’ ''Ейск'' 5'Е" -> "'Yelets' 'Yezh' ''Yeysk'' 5'Ye"
  )

  language("sr")(
    "Жабаљ Чачак Ћуприја Шабац Хоргош Џеп" -> "Zabalj Cacak Cuprija Sabac Horgos Dzep",
    "Ђорђе Đorđe ЂОРЂЕ ĐORĐE" -> "Djordje Djordje DJORDJE DJORDJE"
  )

  language("uk")(
    "Згорани Розгон ЗГОРАНИ Гадяч Ґалаґан" -> "Zghorany Rozghon ZGHORANY Hadiach Galagan",
    "Єнакієве Їжакевич Йосипівка Юрій Яготин" -> "Yenakiieve Yizhakevych Yosypivka Yurii Yahotyn",
    "Львів Стрий Корюківка Кам'янка Мар’їне" -> "Lviv Stryi Koriukivka Kamianka Marine",
    "СІМ’Я СІМʼЯ ЇЖАК Ю. Ільїн" -> "SIMIA SIMIA YIZHAK Yu. Ilin",
    "'Явір' ТОВ ‘Юг’ (ʼЇжакʼ) `Єва`" -> "'Yavir' TOV 'Yuh' ('Yizhak') `Yeva`",
    "O'Hara, Д'A" -> "O'Hara, D'A"
  )

  test("unaccent takes a language's spellings, and not its romanization") {
    assertEquals(Unaccent(Language.named("sr"))("Đak ĐAK Ђак"), "Djak DJAK Ђак")
    assertEquals(Unaccent(Language.named("uk"))("Київ ёж"), "Київ еж")
  }

  test("a code may have any case, a script and a region") {
    for (name <- Seq("SR", "sr-RS", "sr_rs", " sr-Latn-RS ", "sr_Cyrl", "sr-150"))
      assertEquals(Language.named(name), Language.named("sr"))
    for (name <- Seq("no", "nb-NO", "nn")) assertEquals(Language.named(name), Language.named("da"))
  }

  test("an unknown code is quoted, with the known ones") {
    for (name <- Seq("fr", "fr-DE", "deu", "de-", "de,fr", "de-Austria", ""))
      interceptMessage[IllegalArgumentException](
        s"Unknown language code '$name'. Use one of be, bg, da, de, es, mk, nb, nn, no, ru, sr, " +
          "uk, or a map. Other languages need no code: leave the rules out."
      )(Language.named(name))
  }
}
