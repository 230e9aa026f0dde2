"""Pins every result that a user may have stored as a key."""

from hashlib import sha256

from support import ROOT, assert_recorded

CALLS = [
    *(f"normalize_unicode(s, '{form}')" for form in ["NFC", "NFD", "NFKC", "NFKD", "NFKC_CF"]),
    "is_normalized(s)",
    *(
        call.format(rules)
        for call in ["unaccent(s{})", "search_key(s{})", "to_ascii(s{})", "slugify(s, '-'{})"]
        for rules in ["", ", 'da'", ", 'de'", ", 'es'"]
    ),
]
BASES = "aUÜñøΑουегАאاـܐकかᄀ1 "
DIGESTS = ROOT / "tests" / "digests.txt"


def inputs():
    """Rows of: every code point alone; marks and joiners after each base; pairs of marks."""
    characters = [chr(code) for code in range(0x110000) if not 0xD800 <= code < 0xE000]
    yield from (" ".join(characters[i : i + 256]) for i in range(0, len(characters), 256))
    ranges = [(0xA0, 0x100), (0x300, 0x3D0), (0x483, 0x900), (0x1160, 0x1200), (0x1AB0, 0x1E00)]
    ranges += [(0x200C, 0x2190), (0x3099, 0x309B), (0xFB1E, 0xFB1F), (0xFE00, 0xFE30)]
    followers = [chr(code) for start, end in ranges for code in range(start, end)]
    marks = "\u0300\u0301\u0308\u030a\u0323\u0327\u0345\u034f\u05bc\u064e\u0651\u0654\u093c\u200d"
    for base in BASES:
        for after in ("", "t", "Τ"):
            yield " ".join(base + follower + after for follower in followers)
            yield " ".join(base + first + second + after for first in marks for second in marks)


def test_results_are_those_of_every_earlier_release(spark):
    rows = spark.createDataFrame(list(enumerate(inputs())), "position int, s string")
    digests = rows.selectExpr(
        *(
            f"sha2(concat_ws('', sort_array(collect_list("
            f"sha2(position || ':' || CAST({call} AS STRING), 256)))), 256)"
            for call in CALLS
        )
    ).first()
    assert_recorded(DIGESTS, "".join(f"{d[:32]}  {call}\n" for d, call in zip(digests, CALLS)))


def test_changed_results_have_a_changelog_entry():
    """The entry says which characters changed and how to recompute stored keys."""
    results_id = sha256(DIGESTS.read_text("utf-8").encode()).hexdigest()[:12]
    assert f"Results `{results_id}`" in (ROOT / "CHANGELOG.md").read_text("utf-8")
