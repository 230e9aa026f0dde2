"""Pins every result that a user may have stored as a key."""

from hashlib import sha256
from itertools import product

from support import ROOT, assert_recorded

FORMS = ["NFC", "NFD", "NFKC", "NFKD", "NFKC_CF"]
LATIN_CODES = ["da", "de", "es", "sr"]
CODES = [*LATIN_CODES, "be", "bg", "mk", "ru", "uk"]
KEYS_AND_ASCII = ["search_key(s)", "match_key(s)", "to_ascii(s)", "slugify(s, '-')"]
CALLS_ON_ALL_OF_UNICODE = [
    *(f"normalize_unicode(s, '{form}')" for form in FORMS),
    "is_normalized(s)",
    "strip_invisible(s)",
    *(f"unaccent(s{rules})" for rules in ["", ", 'da'", ", 'de'", ", 'es'"]),
    *KEYS_AND_ASCII,
]
CALLS_ON_NEIGHBOURS = [
    *KEYS_AND_ASCII,
    "unaccent(s, 'sr')",
    *(f"search_key(s, '{code}')" for code in LATIN_CODES),
    *(f"match_key(s, ' ', '{code}')" for code in LATIN_CODES),
    *(f"to_ascii(s, '{code}')" for code in CODES),
    *(f"slugify(s, '-', '{code}')" for code in CODES),
]
BASES = "aUÜñøΑουегАאاـܐकかᄀ1 "
DIGESTS = ROOT / "tests" / "digests.txt"


def characters(*ranges):
    return [chr(code) for start, end in ranges for code in range(start, end)]


def all_of_unicode():
    """Rows of: every code point alone; marks and joiners after each base; pairs of marks."""
    everything = characters((0, 0xD800), (0xE000, 0x110000))
    yield from (" ".join(everything[i : i + 256]) for i in range(0, len(everything), 256))
    ranges = [(0xA0, 0x100), (0x300, 0x3D0), (0x483, 0x900), (0x1160, 0x1200), (0x1AB0, 0x1E00)]
    ranges += [(0x200C, 0x2190), (0x3099, 0x309B), (0xFB1E, 0xFB1F), (0xFE00, 0xFE30)]
    followers = characters(*ranges)
    marks = "\u0300\u0301\u0308\u030a\u0323\u0327\u0345\u034f\u05bc\u064e\u0651\u0654\u093c\u200d"
    for base in BASES:
        for after in ("", "t", "Τ"):
            yield " ".join(base + follower + after for follower in followers)
            yield " ".join(base + first + second + after for first in marks for second in marks)


def neighbours():
    """Rows of: each letter of an alphabet between those that may change it; pairs of kana."""
    alphabets = [
        (characters((0x20, 0x250)), " lnA1"),
        (characters((0x370, 0x400)), " γοαΑ"),
        (characters((0x400, 0x530)), " зиА’"),
        (characters((0x531, 0x588)), " ուԱ"),
        (characters((0x915, 0x93A)), " \u093c"),
        (characters((0x995, 0x9BA), (0xD15, 0xD3B)), [" ", "\u09cd\u200d", "\u0d4d\u200d"]),
        (characters((0xE01, 0xE5C)), " เ\u0e35\u0e38\u0e48\u0e4d"),
        (characters((0x10A0, 0x1100), (0x1C90, 0x1CC0)), " აᲐ"),
        ("еЕёєїйюЯեո", ["'", "‘", "ʼ", "д'", "д’", "д''"]),
    ]
    for letters, sides in alphabets:
        yield " ".join(map("".join, product(sides, letters, sides)))
    kana = characters((0x3041, 0x3100), (0xFF66, 0xFFA0))
    yield " ".join(map("".join, product(["", "っ"], kana, " ぁぃぅぇぉゃュｮゎﾞ゜")))


def damaged_text():
    """Rows of one word each: characters read as Windows-1252 or Latin-1 up to three times."""
    sound = characters((0xA0, 0x800), (0x2010, 0x2040), (0x3041, 0x3060), (0x1F600, 0x1F620))
    for character, encoding in product(sound, ["cp1252", "latin-1"]):
        text = f"a{character}"
        for _ in range(3):
            text = text.encode().decode(encoding, "replace")
            yield text
    # Sound text that looks like UTF-8.
    yield from map("".join, product(["CAF", "caf"], characters((0xC2, 0xE0)), "®…”»\xa0"))


def digests(spark, inputs, calls):
    rows = spark.createDataFrame(list(enumerate(inputs())), "position int, s string")
    found = rows.selectExpr(
        *(
            f"sha2(concat_ws('', sort_array(collect_list("
            f"sha2(position || ':' || CAST({call} AS STRING), 256)))), 256)"
            for call in calls
        )
    ).first()
    lines = (f"{digest[:32]}  {call}\n" for digest, call in zip(found, calls))
    return f"# {inputs.__name__}\n" + "".join(lines)


def test_results_are_those_of_the_last_release(spark):
    assert_recorded(
        DIGESTS,
        digests(spark, all_of_unicode, CALLS_ON_ALL_OF_UNICODE)
        + digests(spark, neighbours, CALLS_ON_NEIGHBOURS)
        + digests(spark, damaged_text, ["fix_mojibake(s)", "fix_mojibake(s, 'windows-1252')"]),
    )


def test_changed_results_have_a_changelog_entry():
    """The entry says which characters changed and how to recompute stored keys."""
    results_id = sha256(DIGESTS.read_text("utf-8").encode()).hexdigest()[:12]
    assert f"Results `{results_id}`" in (ROOT / "CHANGELOG.md").read_text("utf-8")
