"""The functions behave as Spark's own string functions do."""

import re

import pytest
from pyspark.errors import AnalysisException
from support import IS_SPARK_4, ROOT, settings

from pyspark_ext import functions
from pyspark_ext.ml import AccentRemover, UnicodeNormalizer

ONE_ARGUMENT = [name for name in functions.__all__ if not name.endswith("_version")]


def generated(spark, query):
    """With the dictionary rule on, a call on a Parquet column is in no generated code."""
    with settings(spark, {"spark.sql.unaccent.dictionary.enabled": "false"}):
        return spark.sql(f"EXPLAIN CODEGEN {query}").first()[0]


def plan(df):
    return df._jdf.queryExecution().optimizedPlan().toString()


@pytest.fixture(scope="module")
def names(spark):
    spark.sql("CREATE TABLE names (s STRING, c CHAR(4), v VARCHAR(2)) USING parquet")
    spark.sql("INSERT INTO names VALUES ('é', 'ßß', 'ßß')")
    yield spark.table("names")
    spark.sql("DROP TABLE names")


def test_sql_python_and_scala_offer_the_same_functions(spark):
    jvm = spark._jvm.sparkunaccent
    in_sql = set(jvm.expressions.SqlFunction.all().mkString(" ").split())
    in_scala = {m.getName() for m in jvm.functions._java_lang_class.getDeclaredMethods()}
    in_python = {
        name
        for name, f in vars(functions).items()
        if getattr(f, "__module__", "") == functions.__name__
    }
    assert in_sql == in_scala
    assert in_sql - {"_audit_text", "_repair_text"} == in_python == set(functions.__all__)
    assert all(spark.catalog.functionExists(name) for name in in_sql)


@pytest.mark.parametrize("name", [*functions.__all__, "_audit_text", "_repair_text"])
def test_describe_function_examples(spark, name):
    text = "\n".join(row[0] for row in spark.sql(f"DESCRIBE FUNCTION EXTENDED {name}").collect())
    examples = re.findall(r"> (SELECT .*);\n +(.*)", text)
    assert f"Usage: {name}(" in text
    assert examples
    for query, expected in examples:
        result = spark.sql(query).toDF("r")
        is_map = result.dtypes[0][1].startswith("map")
        assert result.selectExpr("to_json(r)" if is_map else "string(r)").first()[0] == expected


@pytest.mark.parametrize("name", ONE_ARGUMENT)
def test_optimizer_treats_it_like_upper(spark, names, name):
    nullable = names.selectExpr(f"{name}(s)", f"{name}(coalesce(s, ''))").schema
    assert [field.nullable for field in nullable] == [True, False]
    assert "OneRowRelation" in plan(folded := spark.sql(f"SELECT {name}('é') AS r"))
    assert name not in plan(folded)
    assert "isnotnull(s#" in plan(names.where(f"string({name}(s)) = 'true'"))
    explained = spark.sql(f"EXPLAIN SELECT {name}(s) FROM names").first()[0]
    assert re.search(rf"\*\(1\) Project \[{name}\b", explained)


def test_char_and_varchar_results_may_grow(spark, names):
    result = names.selectExpr("unaccent(c)", "unaccent(v)")
    assert tuple(result.first()) == ("ssss  ", "ssss")
    assert result.dtypes == [("unaccent(c)", "string"), ("unaccent(v)", "string")]
    if IS_SPARK_4:
        with settings(spark, {"spark.sql.preserveCharVarcharTypeInfo": "true"}):
            query = "SELECT typeof(unaccent(CAST('ß' AS VARCHAR(1))))"
            assert spark.sql(query).first()[0] == "string"


def test_a_rule_stays_out_of_generated_code(spark, names):
    explained = generated(spark, "SELECT unaccent(s, map('é', 'MARKER')) FROM names")
    java = explained.split("Generated code:")[1]
    assert "/* unaccent */" in java
    assert "MARKER" not in java


def test_generated_code_names_no_class_of_ours(spark, names):
    """A server may compile it under a class loader that has another copy of the jar."""
    calls = [f"{name}(s)" for name in ONE_ARGUMENT]
    calls += ["normalize_unicode(s, s)", "slugify(s, s, 'de')", "fix_mojibake(s, 'cp850')"]
    explained = generated(spark, f"SELECT {', '.join(calls)} FROM names")
    java = explained.split("Generated code:")[1]
    assert all(f"/* {name} */" in java for name in ONE_ARGUMENT)
    assert "sparkunaccent" not in java


def test_a_map_is_not_built_for_each_row(spark, names):
    rules = "map_filter(map('é', 'E', 'x', 'y'), (key, value) -> key != 'x')"
    result = names.selectExpr(f"unaccent(s, {rules}) AS r")
    assert re.search(r"unaccent\(s#\d+, map of 1\) AS r", plan(result))
    assert result.first().r == "E"


@pytest.mark.parametrize(
    ("arguments", "details"),
    [
        ("", {"expectedNum", "actualNum", "docroot"}),
        ("'a', form => 'b'", {"argumentName", "proposal"}),
        ("'a', str => 'b'", {"parameterName"}),
    ],
)
def test_errors_carry_no_surplus_parameter(spark, arguments, details):
    """Under SPARK_TESTING, Spark turns an error that does into an internal error."""
    with pytest.raises(AnalysisException) as error:
        spark.sql(f"SELECT unaccent({arguments})")
    given = dict(error.value._origin.getMessageParameters())
    assert [given[name] for name in given.keys() - details] == ["`unaccent`"]


def test_off_heap_columns(spark, names):
    with settings(spark, {"spark.sql.columnVector.offheap.enabled": "true"}):
        assert tuple(names.selectExpr("unaccent(s)", "unaccent(c)").first()) == ("e", "ssss  ")


def test_structured_streaming(spark, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "names.txt").write_text("José\nJOSE\nŁódź\n", "utf-8")
    lines = spark.readStream.text(str(tmp_path / "in"))
    counts = lines.groupBy(functions.search_key("value").alias("key")).count()
    writer = counts.selectExpr("to_ascii(key)", "count").writeStream.outputMode("complete")
    writer.option("checkpointLocation", str(tmp_path / "state")).format("memory")
    writer.queryName("keys").trigger(availableNow=True).start().awaitTermination()
    assert dict(spark.table("keys").collect()) == {"jose": 2, "lodz": 1}


def test_the_version_is_the_release(spark):
    release = re.search(r'^version = "(.+)"', (ROOT / "pyproject.toml").read_text("utf-8"), re.M)
    assert spark.range(1).select(functions.unaccent_version()).first()[0] == release[1]


@pytest.mark.parametrize("transformer", [AccentRemover, UnicodeNormalizer])
def test_transformers_of_arrays_stay_in_generated_code(names, transformer):
    result = transformer(inputCol="a", outputCol="r").transform(names.selectExpr("array(s) AS a"))
    assert result._jdf.queryExecution().executedPlan().toString().startswith("*(1) Project")
    assert "lambda" not in plan(result)


@pytest.mark.parametrize("last_field", ["1", "array(s)"])
def test_a_struct_too_wide_for_one_method(names, last_field):
    fields = ", ".join(f"'f{n}', s" for n in range(300))
    result = names.selectExpr(f"unaccent_nested(named_struct({fields}, 'last', {last_field}))")
    assert result.first()[0][:300] == ("e",) * 300


@pytest.mark.parametrize(
    "call",
    [
        "slugify(s, {})",
        "match_key(s, {})",
        "unaccent(s, {})",
        "to_ascii(s, map('é', {}))",
        "normalize_unicode(s, {})",
        "fix_mojibake(s, {})",
    ],
)
def test_a_failing_constant_fails_only_in_a_row_that_needs_it(spark, call):
    query = f"CASE WHEN id < {{}} THEN {call.format('string(1 / 0)')} END"
    rows = spark.range(1).selectExpr("id", "string(id) AS s")
    with settings(spark, {"spark.sql.ansi.enabled": "true"}):
        assert rows.selectExpr(query.format(0)).first()[0] is None
        with pytest.raises(Exception, match="DIVIDE_BY_ZERO"):
            rows.selectExpr(query.format(1)).first()


@pytest.mark.parametrize("call", ["unaccent(@)", "slugify(@, '_', 'de')", "fix_mojibake(@)"])
def test_a_call_adds_no_more_to_the_generated_method_than_rtrim(spark, tmp_path, call):
    columns = [f"c{number}" for number in range(95)]
    spark.range(1).selectExpr(*(f"string(id) AS {c}" for c in columns)).write.parquet(
        f"{tmp_path}/wide"
    )
    spark.read.parquet(f"{tmp_path}/wide").createOrReplaceTempView("wide")

    def bytecodes(call):
        select = ", ".join(call.replace("@", column) for column in columns)
        explained = generated(spark, f"SELECT {select} FROM wide")
        return int(re.search(r"maxMethodCodeSize:(\d+)", explained)[1])

    assert bytecodes(call) <= bytecodes("rtrim(@)")
