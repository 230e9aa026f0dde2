import os
from datetime import datetime
from decimal import Decimal
from functools import partial

import pandas
import pytest
from pyspark.sql import Row
from pyspark.sql.types import ArrayType, MapType, StringType, StructType
from support import IS_SPARK_4, settings

from pyspark_ext import audit, clean_names, unaccent_columns

INNER = StructType().add("né", "string", False, {"comment": "é"}).add("when", "timestamp", False)
SCHEMA = (
    StructType()
    .add("número", "decimal(5,2)")
    .add("a.b `c`", "string", False, {"origin": "é"})
    .add(
        "détail",
        StructType()
        .add("required", INNER, False)
        .add("list", ArrayType(INNER, False), False)
        .add("map", MapType(StringType(), ArrayType(StringType()), True)),
    )
)
MOMENT = datetime(2020, 1, 2, 3, 4)


def rows(text):
    inner = (text, MOMENT)
    return [
        (Decimal("1.50"), text, (inner, [inner], {"é": [text, None], "ö": None})),
        (None, text, (inner, [], None)),
        (None, "", None),
    ]


@pytest.fixture(scope="module")
def df(spark):
    return spark.createDataFrame(rows("Müß"), SCHEMA)


def test_every_string_changes_and_nothing_else(df):
    result = unaccent_columns(df)
    assert result.schema == df.schema
    assert result.collect() == rows("Muss")
    assert unaccent_columns(df, rules="de").collect() == rows("Muess")


def test_values_read_from_column_vectors(spark, df, tmp_path):
    df.coalesce(1).write.parquet(str(tmp_path / "t"))
    assert unaccent_columns(spark.read.parquet(str(tmp_path / "t"))).collect() == rows("Muss")


def test_named_columns_only(df):
    first = unaccent_columns(df, ["A.B `c`"]).first()
    assert (first[1], first[2].required[0]) == ("Muss", "Müß")
    first = unaccent_columns(df, "de\u0301tail").first()
    assert (first[1], first[2].required[0]) == ("Müß", "Muss")
    assert unaccent_columns(df, []).collect() == df.collect()


def test_names(df):
    result = unaccent_columns(df, names=True)
    expected = SCHEMA.json()
    for old, new in [("n\\u00e9", "ne"), ("n\\u00famero", "numero"), ("d\\u00e9tail", "detail")]:
        expected = expected.replace(old, new)
    assert result.schema.json() == expected
    assert result.collect() == rows("Muss")
    assert unaccent_columns(df, ["número"], names=True).columns == ["numero", "a.b `c`", "détail"]


def test_unknown_column(df):
    with pytest.raises(ValueError, match=r"Unknown columns \['nope'\].*número"):
        unaccent_columns(df, ["número", "nope"])
    with pytest.raises(TypeError, match="columns takes names, not Column"):
        unaccent_columns(df, [df["número"]])


@pytest.mark.parametrize("select", ["1 AS `é`, 2 AS E", "array(named_struct('é', 1, 'E', 2)) AS a"])
def test_names_that_would_collide(spark, select):
    df = spark.sql(f"SELECT {select}")
    with pytest.raises(ValueError, match="'é' and 'E' would both become"):
        unaccent_columns(df, names=True)
    with settings(spark, {"spark.sql.caseSensitive": "true"}):
        assert "é" not in unaccent_columns(df, names=True).schema.simpleString()


def test_columns_that_already_share_a_name(spark):
    result = unaccent_columns(spark.sql("SELECT 'é' AS x, 'ö' AS x, 1 AS X"), names=True)
    assert result.columns == ["x", "x", "X"]
    assert tuple(result.first()) == ("e", "o", 1)


@pytest.mark.skipif(not IS_SPARK_4, reason="needs variants")
@pytest.mark.parametrize("function", [partial(unaccent_columns, names=True), clean_names])
@pytest.mark.parametrize("ansi", ["true", "false"])
def test_renaming_beside_a_not_null_variant(spark, function, ansi):
    def table(name):
        variant = "parse_json('1')"
        struct = f"named_struct('{name}', {variant}, 'n', 1)"
        return spark.sql(
            f"SELECT {struct} a, array({struct}) b, map(named_struct('{name}', 1), {variant}) c, "
            f"named_struct('{name}', array({variant}), 'kept', named_struct('v', {variant})) d"
        )

    keywords = "spark.sql.ansi.enforceReservedKeywords"
    with settings(spark, {"spark.sql.ansi.enabled": ansi, keywords: "true"}):
        result, expected = function(table("é")), table("e")
        assert result.schema.simpleString() == expected.schema.simpleString()
        assert result.schema["d"] == expected.schema["d"]
        assert not result.schema["a"].dataType["n"].nullable
        as_text = ["string(a.e)", "string(b[0].e)", "string(map_values(c)[0])", "string(d.e[0])"]
        assert tuple(result.selectExpr(*as_text).first()) == ("1",) * 4


def test_varchar_loses_its_length(spark):
    spark.sql("CREATE TABLE bounded (v VARCHAR(1), n STRUCT<c: CHAR(1)>) USING parquet")
    spark.sql("INSERT INTO bounded VALUES ('ß', struct('ß'))")
    unaccent_columns(spark.table("bounded")).write.saveAsTable("grown")
    assert spark.table("grown").collect() == [Row(v="ss", n=Row(c="ss"))]
    assert [field.metadata for field in spark.table("grown").schema] == [{}, {}]


@pytest.mark.skipif("SPARK_REMOTE" in os.environ, reason="looks inside the driver")
@pytest.mark.parametrize("function", [partial(unaccent_columns, names=True), clean_names])
def test_one_projection_and_no_job(spark, df, function):
    spark.sparkContext.setJobGroup("planning", "")
    result = function(df)
    plan = result._jdf.queryExecution().executedPlan().toString()
    spark.sparkContext._jsc.sc().listenerBus().waitUntilEmpty()
    assert spark.sparkContext.statusTracker().getJobIdsForGroup("planning") == []
    assert plan.count("Project") == plan.count("*(1) Project") == 1


@pytest.mark.parametrize("function", [audit, clean_names, unaccent_columns])
def test_other_frames_are_told_how_to_convert(function):
    with pytest.raises(TypeError, match=rf"{function.__name__} takes.*spark.createDataFrame\(df\)"):
        function(pandas.DataFrame({"é": ["é"]}))
    with pytest.raises(TypeError, match=r"takes a Spark DataFrame, not builtins\.list\.$"):
        function([])
