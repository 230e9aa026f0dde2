import os

import pytest
from support import IS_SPARK_4, settings

from pyspark_ext import audit

FINDINGS = {
    "plain": ("Lima\tor\r\nQuito?", ""),
    "empty": ("", ""),
    "accents": ("Łódź", "accents not_ascii"),
    "script": ("Москва 東京", "not_ascii"),
    "decomposed": ("Jose\u0301", "not_nfc accents not_ascii"),
    "jamo": ("\u1112\u1161", "not_nfc not_ascii"),
    "mojibake": ("SÃ£o", "mojibake not_ascii"),
    "mojibake of à": ("voilÃ\xa0", "mojibake not_ascii"),
    "another charset": ("KrakĂłw", "mojibake not_ascii"),
    "references": ("Lud&#228;scher", "html_entities"),
    "markup": ("<b>&amp;</b>", ""),
    "Latin i": ("Львiв", "mixed_script not_ascii"),
    "lost byte": ("QuerschÃ?¼sse", "broken accents not_ascii"),
    "lookalike": ("NESTLÉ®", "accents not_ascii"),
    "no-break space": ("a\xa0b", "invisible not_ascii"),
    "en quad": ("a\u2000b", "invisible not_nfc not_ascii"),
    "BOM": ("\ufeffid", "invisible not_ascii"),
    "NUL": ("a\0", "invisible"),
    "joiner": ("a\u200db", "invisible not_ascii"),
    "hidden tag": ("a\U000e0041", "invisible not_ascii"),
    "emoji": ("👩\u200d🚀", "not_ascii"),
    "Persian": ("می\u200cروم", "not_ascii"),
    "lost": ("S\ufffdo", "broken not_ascii"),
    "lost, then misread": ("Sï¿½o", "broken mojibake not_ascii"),
    "Latin-1 byte": (b"caf\xe9", "broken not_ascii"),
    "lone continuation": (b"a\x80b", "broken not_ascii"),
}


def table(spark, values):
    """One row, with a string column for each value, which may be bytes."""
    row = [bytearray(v if isinstance(v, bytes) else v.encode()) for v in values.values()]
    df = spark.createDataFrame([row], list(values))
    return df.select([df[name].cast("string") for name in values])


def test_each_kind_of_value(spark):
    report = audit(table(spark, {name: value for name, (value, _) in FINDINGS.items()})).collect()
    found = {name: " ".join(r.finding for r in report if r.column == name) for name in FINDINGS}
    assert found == {name: expected or "none" for name, (_, expected) in FINDINGS.items()}


def test_examples_show_the_finding(spark):
    filler = "😀 word " * 30
    values = {
        "short": "Jose\u0301\xa0M.",
        "long": f"{filler}é{filler}\u200b{filler}",
        "end": b"\xff",
    }
    values["damaged"] = f"{filler}ação SÃ£o"
    report = audit(table(spark, values)).collect()
    examples = {(row.column, row.finding): row.example for row in report}
    assert examples["short", "not_nfc"] == r"Jose\u0301\xa0M."
    assert examples["short", "invisible"] == "Jose\u0301\\xa0M."
    for key, shown in [
        (("long", "accents"), "é"),
        (("long", "invisible"), r"\u200b"),
        (("damaged", "mojibake"), "SÃ£o"),
    ]:
        assert shown in examples[key]
        assert examples[key].startswith("…")
        assert len(examples[key].replace(r"\u200b", "?")) <= 20
    assert examples["end", "broken"] == "\ufffd"


def test_counts_and_examples_over_several_partitions(spark):
    texts = "array('Lima', NULL, concat('é', id, '-', id), 'SÃ£o')"
    df = spark.range(0, 1000, 1, 4).selectExpr("id", f"{texts}[int(id % 4)] AS s", "'x' AS t")
    report = audit(df)
    assert report.columns == ["column", "rows", "nulls", "finding", "count", "example", "use"]
    rows = report.collect()
    assert [(*row[:5], row.use) for row in rows] == [
        ("s", 1000, 250, "mojibake", 250, "fix_mojibake(str, 'windows-1252')"),
        ("s", 1000, 250, "accents", 250, "repair"),
        ("s", 1000, 250, "not_ascii", 500, "repair"),
        ("t", 1000, 0, "none", 0, ""),
    ]
    assert rows[1].example in {f"é{id}-{id}" for id in range(2, 1000, 4)}


def test_no_advice_makes_damage_permanent(spark):
    rows = [("KrakĂłw", "&lt;", "S\ufffdo", "Crèvec\x9cur", "a"), ("é\xa0e\u0301",) * 5]
    df = spark.createDataFrame(rows, ["misread", "escaped", "lost", "controls", "sound"])
    advice = {}
    for row in audit(df).collect():
        advice.setdefault(row.column, []).append(row.use)
    assert advice == {
        "misread": ["fix_mojibake(str, 'windows-1250')", *["repair"] * 4],
        "escaped": ["unescape_html", *["repair"] * 4],
        "lost": ["the right encoding"] * 5,
        "controls": ["fix_mojibake", *["repair"] * 4],
        "sound": ["strip_invisible", "normalize_unicode", "unaccent", "to_ascii"],
    }


def test_reserved_keywords(spark):
    df = spark.sql("SELECT array('é') AS a")
    strict = {"spark.sql.ansi.enabled": "true", "spark.sql.ansi.enforceReservedKeywords": "true"}
    with settings(spark, strict):
        assert audit(df).first().finding == "accents"


@pytest.mark.skipif(not IS_SPARK_4, reason="variants came with Spark 4")
@pytest.mark.parametrize("columns", ["s", None])
def test_a_not_null_variant(spark, columns):
    df = spark.sql("SELECT 'é' AS s, named_struct('V', parse_json('1'), 'T', 'a') AS v")
    assert audit(df, columns).first().finding == "accents"


def test_nested_fields_under_any_names(spark):
    df = spark.sql(
        """SELECT * FROM VALUES
           (named_struct('a.`b', 'é', 'A.`B', 1), array(array('é', NULL), NULL, array('x')),
            map('ü', array(named_struct('s', 'x'), NULL))),
           (NULL, NULL, map())"""
    ).toDF("${env:HOME} '", "same", "same")
    assert [row[:5] for row in audit(df).where("finding != 'not_ascii'").collect()] == [
        ("${env:HOME} '.a.`b", 2, 1, "accents", 1),
        ("same[][]", 3, 1, "accents", 1),
        ("same[key]", 1, 0, "accents", 1),
        ("same[value][].s", 2, 1, "none", 0),
    ]


def test_named_columns_no_text_and_no_rows(spark):
    df = spark.sql("SELECT 'é' AS a, 'ö' AS b, 1 AS n")
    assert audit(df.limit(0), "B").collect() == [("b", 0, 0, "none", 0, "", "")]
    assert audit(df, ["n"]).collect() == []
    with pytest.raises(ValueError, match=r"Unknown columns \['c'\]"):
        audit(df, ["c"])


@pytest.mark.skipif(not IS_SPARK_4, reason="collations came with Spark 4")
def test_bytes_are_compared_whatever_the_collation(spark):
    df = spark.sql(
        "SELECT 'e\u0301' COLLATE UNICODE_CI_AI AS a, array('é' COLLATE UTF8_LCASE) AS b"
    )
    assert [(row.column, row.finding) for row in audit(df).collect()] == [
        *[("a", finding) for finding in ["not_nfc", "accents", "not_ascii"]],
        *[("b[]", finding) for finding in ["accents", "not_ascii"]],
    ]


def test_a_thousand_columns(spark):
    columns = [f"if(id = {index}, 'é', 'e') AS c{index}" for index in range(1000)]
    report = audit(spark.range(0, 3, 1, 1).selectExpr(*columns)).collect()
    assert [row.column for row in report if row.finding == "accents"] == ["c0", "c1", "c2"]
    assert sum(row.finding == "none" and row.rows == 3 for row in report) == 997


@pytest.mark.skipif("SPARK_REMOTE" in os.environ, reason="Connect has no accumulators")
def test_the_data_is_read_once(spark):
    reads = spark.sparkContext.accumulator(0)
    rows = spark.sparkContext.parallelize(range(5), 1).map(lambda _: reads.add(1) or ("é", ["ö"]))
    report = audit(spark.createDataFrame(rows, "a string, b array<string>"))
    assert (report.count(), len(report.collect()), reads.value) == (4, 4, 5)
