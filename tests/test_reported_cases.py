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
}


@pytest.mark.parametrize("kind", CASES)
def test_case(spark, kind):
    expression, text, expected = CASES[kind]
    # The input depends on the row, so that the call is not folded into a constant.
    rows = spark.sql("SELECT substr(:text, id + 1) AS s FROM range(1)", args={"text": text})
    assert rows.selectExpr(expression).collect()[0][0] == expected
