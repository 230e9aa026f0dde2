"""Inputs of the kinds that people report against other tools, with model-labelled results."""

import pytest

CASES = {
    "stroked letters have no decomposition": (
        "unaccent(s)",
        "Đèn đỏ, Łódź, Tromsø",
        "Den do, Lodz, Tromso",
    ),
    "letters that are not base plus mark": (
        "unaccent(s)",
        "süß æble ħobż kız",
        "suss aeble hobz kiz",
    ),
    "decomposed input": ("unaccent(s)", "cre\u0300me bru\u0302le\u0301e", "creme brulee"),
    "stacked marks": ("unaccent(s)", "phở Việt ngữ", "pho Viet ngu"),
    "Turkish dotted capital": ("unaccent(s)", "İzmir", "Izmir"),
    "ligatures": ("unaccent(s)", "ﬁnal œuvre", "final oeuvre"),
    "Japanese voicing marks are not accents": (
        "unaccent(s)",
        "ごはん パン café",
        "ごはん パン cafe",
    ),
    "Korean stays composed": ("unaccent(s)", "\u1112\u1161\u11ab글", "한글"),
    "Hindi and Thai vowels are not accents": ("unaccent(s)", "किताब น้ำดื่ม", "किताब น้ำดื่ม"),
    "Cyrillic: й is a letter, a stress mark is not": (
        "unaccent(s)",
        "ёлка чай за\u0301мок Київ",
        "елка чай замок Київ",
    ),
    "Greek tonos": ("unaccent(s)", "καλημέρα σπίτι", "καλημερα σπιτι"),
    "Arabic vowels go, hamza stays": ("unaccent(s)", "أَكَلَ", "أكل"),
    "Hebrew points": ("unaccent(s)", "סֵפֶר", "ספר"),
    "emoji sequences stay whole": (
        "unaccent(s)",
        "❤\ufe0f\u200d🔥 1\ufe0f\u20e3",
        "❤\ufe0f\u200d🔥 1\ufe0f\u20e3",
    ),
    "symbols and numbers are not accents": ("unaccent(s)", "1½ m² ≠ 5 µg™", "1½ m² ≠ 5 µg™"),
    "NUL is data": ("unaccent(s)", "é\u0000é", "e\u0000e"),
    "empty string": ("unaccent(s)", "", ""),
    "decomposed Hangul cannot be found": (
        "normalize_unicode(s)",
        "\u1109\u1161\u110c\u1165\u11ab",
        "사전",
    ),
    "a radical that looks like an ideograph": ("normalize_unicode(s, 'nfkc')", "\u2f54", "水"),
    "marks are put in order": ("normalize_unicode(s, 'NFD')", "ệ", "e\u0323\u0302"),
    "case folding": ("normalize_unicode(s, 'NFKC_CF')", "Stra\u00adße Ａ", "strasse a"),
    "decomposed text is not NFC": ("is_normalized(s)", "e\u0301", False),
    "German convention": (
        "unaccent(s, 'de')",
        "Übung MÜLLER GRÖßE scho\u0308n café",
        "Uebung MUELLER GROEssE schoen cafe",
    ),
    "Danish convention": ("slugify(s, '-', 'da')", "Rødgrød på Ærø", "roedgroed-paa-aeroe"),
    "Spanish ñ stays": ("unaccent(s, 'es')", "AÑO próximo, an\u0303o", "AÑO proximo, año"),
    "the user's own table": (
        "unaccent(s, map('ẞ', 'S', 'ç', 'ç', '-', ''))",
        "STRAẞE ça-là",
        "STRASE çala",
    ),
    "a rule's text stays text": ("unaccent(s, map('é', '\"*/ $1'))", "é", '"*/ $1'),
    "apostrophes differ": ("search_key(s)", "O´Brien O’BRIEN", "o'brien o'brien"),
    "case, width and dashes differ": (
        "search_key(s)",
        "İSTANBUL ＡＢＣ Saint\u2011Étienne",
        "istanbul abc saint-etienne",
    ),
    "iota subscript and final sigma": ("search_key(s)", "ᾠδή οδός ΟΔΟΣ", "ωδη οδοσ οδοσ"),
    "a fraction joins the number before it": ("to_ascii(s)", "2¾ kg, 10² m²", "2 3/4 kg, 10^2 m2"),
    "micrograms become milligrams": ("to_ascii(s)", "5 μg, 5 µg", "5 ug, 5 ug"),
    "Greek digraphs": (
        "to_ascii(s)",
        "Λουτράκι Ευρώπη Ναύπλιο Ταΰγετος",
        "Loutraki Evropi Nafplio Taygetos",
    ),
    "capitals that expand": ("to_ascii(s)", "Þórshöfn CÆSAR Əliyev", "Thorshofn CAESAR Aliyev"),
    "alef vanishes": ("to_ascii(s)", "ایران", "ayran"),
    "result depends on the spelling": ("to_ascii(s)", "Ѐ Е\u0300", "E E"),
    "trademark signs and emoji in a slug": ("slugify(s)", "Widget® Pro™ ☀\ufe0f", "widget-pro"),
    "apostrophes and dashes in a slug": ("slugify(s)", "The cat’s toy—new", "the-cats-toy-new"),
    "another script gives an empty slug": ("slugify(s)", "молоко", "moloko"),
    "punctuation runs": (
        "slugify(s, '_')",
        "  \\ / \\ {____} aŠdá_ \t =  \n () asd ____aa 2134_ 23_",
        "asda_asd_aa_2134_23",
    ),
    "a rule for ' misses ’": ("search_key(s, map('\\'', ''))", "O’ahu O'ahu", "oahu oahu"),
    "a rule's key is a capital": ("search_key(s, map('Ü', 'UE'))", "Lübeck", "luebeck"),
    "hamza is left out": ("search_key(s)", "إربد أربيل", "اربد اربيل"),
    "Persian and Arabic keyboards differ": ("search_key(s)", "کاشی", "كاشي"),
    "a word is stretched with tatweel": ("search_key(s)", "دمـــشق", "دمشق"),
    "digits of other scripts": ("search_key(s)", "۶ ٧٨ ९०", "6 78 90"),
    "Hebrew punctuation": ("search_key(s)", "צה״ל צ׳יפס תל־אביב", "צה\"ל צ'יפס תל-אביב"),
    "katakana for hiragana": ("search_key(s)", "ブドウ ﾌﾞﾄﾞｳ", "ぶどう ぶどう"),
    "the nukta is optional, but not in ड़": ("search_key(s)", "फ़ोन सड़क", "फोन सड़क"),
    "a degree sign for an ordinal": ("search_key(s)", "1° Nº 2", "1o no 2"),
    "an accent is typed beside its letter": ("search_key(s)", "Mu¨ller Franc¸a", "muller franca"),
    "quotes differ by country": ("search_key(s)", "«da» ‹si› ‚nu‘", "\"da\" 'si' 'nu'"),
    "spacing and punctuation differ": ("match_key(s)", "  Núñez-Peña ,M. ", "nunez pena m"),
    "a name is written as one word": ("match_key(s, '')", "Van der Berg", "vanderberg"),
    "a slug loses its script": ("match_key(s, '-')", "उत्तर प्रदेश?", "उत्तर-प्रदेश"),
    "the Catalan dot splits a slug": ("slugify(s)", "Col·lecció", "colleccio"),
    "a degree sign in a slug": ("slugify(s)", "n° 7, 2° andar", "no-7-2-andar"),
    "a flag leaves letters in a slug": (
        "slugify(s)",
        "Cymru 🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f am byth",
        "cymru-am-byth",
    ),
    "the okina becomes a backtick": ("to_ascii(s)", "Hawaiʻi", "Hawai'i"),
    "half-width kana lose their voicing": ("to_ascii(s)", "ﾊﾟﾝﾀﾞ", "panda"),
    "small kana are read as large": ("to_ascii(s)", "きって りょかん ソファ", "kitte ryokan sofa"),
    "capitals come out mixed": ("to_ascii(s)", "ХАБАРОВСК ΧΑΝΙΑ", "KHABAROVSK CHANIA"),
    "Greek double gamma": ("to_ascii(s)", "Μεσολόγγι", "Mesolongi"),
    "Armenian vowels": ("to_ascii(s)", "Եղեգնաձոր Լուսառատ", "Yeghegnadzor Lusarrat"),
    "an Armenian word in quotes": ("to_ascii(s)", "'Երևան' կ'երթամ", "'Yerevan' k'ert'am"),
    "Ukrainian": ("to_ascii(s, 'uk')", "Кривий Ріг, Слов’янськ", "Kryvyi Rih, Sloviansk"),
    "Bulgarian": ("slugify(s, '-', 'bg')", "Гълъбово, Свищов", "galabovo-svishtov"),
    "Serbian has two scripts": (
        "to_ascii(s, 'sr')",
        "Аранђеловац Aranđelovac",
        "Arandjelovac Arandjelovac",
    ),
    "a language code has a region": ("to_ascii(s, 'ru_RU')", "Егорьевск", "Yegor'yevsk"),
    "a quote hides a word's start": ("to_ascii(s, 'uk')", "ТОВ 'Явір'", "TOV 'Yavir'"),
    "Georgian capitals": ("to_ascii(s)", "ᲛᲪᲮᲔᲗᲐ", "MTSKHETA"),
    "per mille leaves a digit": ("slugify(s)", "Rate (‰)", "rate"),
    "Malayalam chillu has two encodings": ("match_key(s)", "കണ്ണൂര്\u200d", "കണ്ണൂർ"),
    "Bengali khanda ta has two encodings": ("match_key(s)", "উত্\u200dসব", "উৎসব"),
    "Thai sara ae is typed as two sara e": ("match_key(s)", "เเพร่", "แพร่"),
    "a Thai tone is typed before the vowel": ("match_key(s)", "ท\u0e48\u0e35", "ท\u0e35\u0e48"),
    "Thai sara am is typed in parts": (
        "match_key(s) = match_key('น้ำพอง')",
        "น\u0e4d\u0e49าพอง",
        True,
    ),
    "small and large ke in place names": ("match_key(s)", "茅ヶ崎 茅ケ崎", "茅け崎 茅け崎"),
    "sound: a capital before a no-break space": (
        "fix_mojibake(s)",
        "2.5 Å\xa0resolution",
        "2.5 Å\xa0resolution",
    ),
    "sound: a range of letters": ("fix_mojibake(s)", "Sorter Å–A", "Sorter Å–A"),
    "sound: units": ("fix_mojibake(s)", "kcal/molÅ²", "kcal/molÅ²"),
    "sound: the repair is unassigned": ("fix_mojibake(s)", "3×µm", "3×µm"),
    "sound: capitals": ("fix_mojibake(s)", "ÖŠTRIČ", "ÖŠTRIČ"),
    "sound: a footnote sign": ("fix_mojibake(s)", "ETTÄ¹", "ETTÄ¹"),
    "sound: a soft hyphen": ("fix_mojibake(s)", "ROMÂ\xadNIA", "ROMÂ\xadNIA"),
    "another charset is not half repaired": (
        "fix_mojibake(s)",
        "ÄŚeskĂ© BudÄ›jovice",
        "ÄŚeskĂ© BudÄ›jovice",
    ),
    "another charset gains no letter": ("fix_mojibake(s)", "please wait‚Ä¶", "please wait‚Ä¶"),
    "a damaged row is repaired whole": (
        "fix_mojibake(s)",
        "ÔµÖ€Ö‡Õ¡Õ¶ Ö‡ Ô³ÕµÕ¸Ö‚Õ´Ö€Õ«",
        "Երևան և Գյումրի",
    ),
    "Arabic punctuation after Latin": (
        "fix_mojibake(s)",
        "Ù‚Ù†Ø§Ø© BBCØŒ Ù‚Ø§Ù„Øª",
        "قناة BBC، قالت",
    ),
    "byte A0 became a space": ("fix_mojibake(s)", "dÃ©jÃ  vu", "déjà vu"),
    "Windows-1252 read as ISO-8859-1": (
        "fix_mojibake(s)",
        "Crèvec\x9cur, l\x92été",
        "Crèvecœur, l’été",
    ),
    "a named charset: windows-1250": (
        "fix_mojibake(s, 'windows-1250')",
        "ÄŚeskĂ© BudÄ›jovice",
        "České Budějovice",
    ),
    "a named charset: windows-1251": ("fix_mojibake(s, 'windows-1251')", "РЎР°РјР°СЂР°", "Самара"),
    "a named charset: MacRoman": ("fix_mojibake(s, 'MacRoman')", "M√°laga", "Málaga"),
    "a named charset settles a tie": ("fix_mojibake(s, 'windows-1252')", "MALMÃ–", "MALMÖ"),
    "a named charset spares sound rows": (
        "fix_mojibake(s, 'windows-1250')",
        "BLÍŽKOVICE",
        "BLÍŽKOVICE",
    ),
    "HTML references": (
        "unescape_html(s)",
        "Lud&#228;scher &amp; Caf&eacute; &#x141;&#146;s",
        "Ludäscher & Café Ł’s",
    ),
    "no reference without a semicolon": (
        "unescape_html(s)",
        "R&D ?a=1&copy=2 &nosuch;",
        "R&D ?a=1&copy=2 &nosuch;",
    ),
    "invisible characters": ("strip_invisible(s)", "\ufeffLos\xa0Ánge\xadles\u200b", "Los Ángeles"),
    "joiners that are spelling stay": (
        "strip_invisible(s)",
        "می\u200cروم 👩\u200d💻",
        "می\u200cروم 👩\u200d💻",
    ),
    "findings: a reference": ("text_findings(s)", "Caf&eacute;", ["html_entities"]),
    "findings: a look-alike letter": (
        "text_findings(s)",
        "Сentral Park",
        ["mixed_script", "not_ascii"],
    ),
    "findings: a lost byte": ("array_contains(text_findings(s), 'broken')", "QuerschÃ?¼sse", True),
    "findings: jamo are not accents": (
        "text_findings(s)",
        "\u1112\u1161",
        ["not_nfc", "not_ascii"],
    ),
}


@pytest.fixture(scope="module")
def results(spark):
    """The inputs depend on the row, so that no call is folded into a constant."""
    texts = {f"s{number}": text for number, (_, text, _) in enumerate(CASES.values())}
    columns = ", ".join(f"substr(:{name}, id + 1) AS {name}" for name in texts)
    rows = spark.sql(f"SELECT {columns} FROM range(1)", args=texts)
    calls = [call.replace("(s", f"({name}", 1) for name, (call, _, _) in zip(texts, CASES.values())]
    return dict(zip(CASES, rows.selectExpr(*calls).collect()[0]))


@pytest.mark.parametrize("kind", CASES)
def test_case(results, kind):
    assert results[kind] == CASES[kind][2]
