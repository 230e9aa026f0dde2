import html.entities
import random

import pytest
from damage import misread
from pyspark.sql import functions as F
from pyspark.sql.types import ArrayType, MapType, StringType, StructType
from support import IS_SPARK_4

from pyspark_ext import audit, repair
from pyspark_ext.functions import unescape_html

CENTRAL = ["České Budějovice", "Kraków", "Győr", "Újezd", "Blížkovice", "Těšany", "Północ", "Brno"]
WESTERN = ["Málaga", "Malmö", "São Paulo", "Évry", "Curicó", "l’école", "Århus", "Lima"]
NAMES = {
    ("cp1252", "windows-1252"): WESTERN,
    ("latin-1", "ISO-8859-1"): WESTERN,
    ("cp1250", "windows-1250"): CENTRAL,
    ("iso8859-2", "ISO-8859-2"): CENTRAL,
    ("cp1251", "windows-1251"): ["Самара", "Рівне", "Київ", "Орёл", "Ниш"],
    ("cp1254", "windows-1254"): ["İzmir", "Şişli", "Muğla", "Çorum", "Кыргыз"],
    ("cp1257", "windows-1257"): ["Šiauliai", "Rīga", "Pärnu", "Kaniūkai", "Šėta"],
    ("mac-roman", "MacRoman"): WESTERN,
    ("cp437", "IBM437"): WESTERN,
    ("cp850", "IBM850"): WESTERN,
}


def column(spark, *values):
    return spark.createDataFrame([(value,) for value in values], "s string")


def values(df):
    return [row[0] for row in df.collect()]


def test_each_column_is_repaired_in_its_own_charset(spark):
    chance = random.Random(1)
    sound, given = {}, {}
    for (codec, charset), names in NAMES.items():
        for share in (1, 0.5, 0.05, 0):
            name = f"{charset} {share}"
            sound[name] = chance.choices(names + [name.upper() for name in names], k=400)
            given[name] = [misread(s, codec) if chance.random() < share else s for s in sound[name]]
    df = spark.createDataFrame(list(zip(*given.values())), list(given))
    report = audit(df)
    assert dict(zip(given, map(list, zip(*repair(df, report).collect())))) == sound
    advice = {row.column: row.use for row in report.collect() if row.finding == "mojibake"}
    for _, charset in NAMES:
        assert advice[f"{charset} 1"] == f"fix_mojibake(str, '{charset}')"
        assert f"{charset} 0" not in advice


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (["Caf&amp;amp;eacute;", "&amp;amp;amp;lt;"], ["Café", "&lt;"]),
        (["<b>A &amp; B</b>", "&lt;i&gt;&amp;amp;"], ["<b>A &amp; B</b>", "<i>&amp;"]),
        (["&#55357;&#56832;", "&lt;"], ["&#55357;&#56832;", "<"]),
        (["S&Atilde;&pound;o&nbsp;Jose&#769;"], ["São José"]),
        ([misread("\ufeffJose\u0301\xa0M."), "cittÃ\xa0"], ["José M.", "città"]),
        (["e\u200b\u0301"], ["é"]),
        (["Crèvec\x9cur", "A IRMÃ”"], ["Crèvecœur", "A IRMÃ”"]),
        (["KrakĂłw", "ĹĂłdĹş".replace("Ĺ", "Ĺ\x81", 1), "SÃ£o"], ["Kraków", "Łódź", "São"]),
        (["SÃ£o", "NESTLÉ®", None, "S\ufffdo", ""], ["São", "NESTLÉ®", None, "S\ufffdo", ""]),
    ],
)
def test_one_call_mends_what_damage_was_hiding_too(spark, given, expected):
    assert values(repair(column(spark, *given))) == expected


def test_a_field_gets_only_what_the_report_has_for_it(spark):
    df = spark.createDataFrame([("SÃ£o", "a\xa0b"), ("a\xa0b", "&lt;")], ["s", "t"])
    report = audit(df)
    assert repair(df, report.where("finding = 'mojibake'")).collect() == [
        ("São", "a\xa0b"),
        ("a\xa0b", "&lt;"),
    ]
    assert repair(df, audit(df.limit(1))).collect()[1] == ("a\xa0b", "&lt;")
    assert repair(df, report.limit(0)) is df


def test_nested_fields_keep_their_schema_and_map_keys(spark):
    inner = StructType().add("a.b", "string", False, {"comment": "é"}).add("n", "integer", False)
    inner.add("A.B", "string").add("sound", "string")
    schema = StructType().add("address", inner, True, {"origin": "é"})
    schema.add("same", ArrayType(ArrayType(inner), False), False)
    schema.add("same", MapType(StringType(), ArrayType(StringType())))

    def rows(city, tag):
        address = (city, 1, None, "MALMÃ–")
        return [(address, [[address, None]], {"SÃ£o": [tag, None]}), (None, [], None)]

    df = spark.createDataFrame(rows("KrakĂłw", "&lt;"), schema)
    result = repair(df)
    assert result.schema == schema
    assert result.collect() == rows("Kraków", "<")


@pytest.mark.skipif(not IS_SPARK_4, reason="collations and variants came with Spark 4")
def test_collations_and_variants_stay(spark):
    df = spark.sql(
        """SELECT 'SÃ£o' COLLATE UNICODE_CI_AI AS a,
           named_struct('V', parse_json('1'), 's', '&lt;' COLLATE UTF8_LCASE) AS b"""
    )
    result = repair(df)
    assert result.schema == df.schema
    assert tuple(result.selectExpr("a", "b.s", "int(b.V)").first()) == ("São", "<", 1)


def test_a_report_that_does_not_fit(spark):
    df = column(spark, "SÃ£o")
    report = audit(df)
    with pytest.raises(ValueError, match=r"no string field \['s'\]. It has \['t'\]"):
        repair(df.select(F.lit(1).alias("s"), F.col("s").alias("t")), report)
    with pytest.raises(ValueError, match=r"A report has the columns .* This one has \['s'\]"):
        repair(df, df)
    with pytest.raises(TypeError, match="report takes a Spark DataFrame"):
        repair(df, report.collect())
    with pytest.raises(Exception, match="'UTF-8' is not a single-byte charset"):
        repair(df, report.withColumn("use", F.lit("fix_mojibake(str, 'UTF-8')"))).collect()


def test_a_stream_takes_the_report_of_a_sample(spark, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "names.txt").write_text("KrakĂłw\nĂšjezd\n", "utf-8")
    stream = spark.readStream.text(str(tmp_path / "in"))
    with pytest.raises(ValueError, match="Audit a sample"):
        repair(stream)
    repaired = repair(stream, audit(spark.read.text(str(tmp_path / "in"))))
    writer = repaired.writeStream.option("checkpointLocation", str(tmp_path / "state"))
    writer.format("memory").queryName("mended").trigger(
        availableNow=True
    ).start().awaitTermination()
    assert values(spark.table("mended")) == ["Kraków", "Újezd"]


def test_every_name_of_the_html_standard(spark):
    names = {f"&{name}": text for name, text in html.entities.html5.items() if name.endswith(";")}
    decoded = column(spark, "\0".join(names)).select(unescape_html("s")).first()[0]
    assert decoded.split("\0") == list(names.values())
