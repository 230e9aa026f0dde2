"""Computing a call once for each dictionary entry changes no result and no exchange."""

import random
import re
from collections import Counter
from importlib.util import find_spec

import pytest
from support import IS_SPARK_4, run_script, settings

SETTING = "spark.sql.unaccent.dictionary.enabled"
NODE = "DictionaryProject"
WORDS = ["Łódź", "SÃ£o", "Москва", "Jose\u0301", "O’Brien", "a&amp;b\xa0", "", "Lima", "東京 é"]

# The words change with the id, so that each row group has a dictionary of its own. From id 3000
# the values are distinct, and overflow a small dictionary.
ROWS = f"""SELECT id, int(id % 5) AS n, array('Évry', 'Győr', 'Lima')[int(id % 3)] AS p,
    if(hash(id, 1) % 7 = 0, NULL, word || ' ' || if(id < 3000, id DIV 500, id)) AS s,
    if(id % 11 = 0, string(X'C3A9FF'), word) AS t
    FROM (SELECT id, array{tuple(WORDS)!s}[pmod(hash(id), {len(WORDS)})] AS word
          FROM range(0, 4000, 1, 1))""".replace("\\xa0", "\xa0")

SMALL_PAGES = {"parquet.page.size": 512, "parquet.page.row.count.limit": 150}
LAYOUTS = {
    "one_dictionary": lambda rows: rows.write,
    "row_groups": lambda rows: rows.write.options(**SMALL_PAGES, **{"parquet.block.size": 4096}),
    "overflow": lambda rows: rows.write.options(
        **SMALL_PAGES, **{"parquet.dictionary.page.size": 3000}
    ),
    "plain_pages": lambda rows: rows.write.option("parquet.enable.dictionary", False),
    "files": lambda rows: rows.write.option("maxRecordsPerFile", 700),
    "partitions": lambda rows: rows.write.partitionBy("p"),
    "buckets": lambda rows: rows.write.bucketBy(3, "s").sortBy("s"),
    "missing_column": lambda rows: rows.write,
    **({"collated": lambda rows: collated(rows).write} if IS_SPARK_4 else {}),
}
SETTINGS = {
    "spark.sql.adaptive.enabled": ["true", "false"],
    "spark.sql.columnVector.offheap.enabled": ["true", "false"],
    "spark.sql.parquet.columnarReaderBatchSize": ["64", "1000", "4096"],
}

# @ is the table.
SHAPES = {
    "every function": """SELECT unaccent(s, 'de'), search_key(s), match_key(s, ''), to_ascii(t),
        slugify(t), normalize_unicode(s, 'NFD'), is_normalized(s), fix_mojibake(s), unaccent(p),
        unescape_html(t), strip_invisible(t), text_findings(s), unaccent_nested(t) FROM @""",
    "chains": """SELECT id, s, match_key(fix_mojibake(unescape_html(s))), fix_mojibake(s),
        text_findings(unaccent(t)), is_normalized(to_ascii(t), 'NFD') FROM @""",
    "filter": "SELECT id FROM @ WHERE startswith(search_key(s), 'lodz') AND id > 100",
    "filter on top": "SELECT * FROM @ WHERE unaccent(t) != t OR n = 1",
    "null tests": "SELECT id, unaccent(t) FROM @ WHERE s IS NOT NULL AND unaccent(s) != 'Lima 1'",
    "some in branches": """SELECT unaccent(s), if(n = 1, unaccent(s), slugify(t)),
        slugify(s, p), upper(unaccent(trim(t))) FROM @ WHERE p != 'Lima'""",
    "grouped": "SELECT binary(match_key(s)), count(*), sum(length(slugify(t))) FROM @ GROUP BY 1",
    "grouped by the column": "SELECT count(*), sum(length(unaccent(t))) FROM @ GROUP BY s",
    "summed": "SELECT sum(octet_length(unaccent(s))), count(DISTINCT binary(search_key(t))) FROM @",
    "broadcast join": """SELECT /*+ BROADCAST(b) */ a.id, unaccent(a.t), b.id FROM @ a
        JOIN (SELECT id, unaccent(s) AS k FROM @ WHERE id < 9) b
        ON binary(unaccent(a.s)) = binary(k)""",
    "outer join": """SELECT /*+ BROADCAST(a) */ unaccent(a.s), to_ascii(b.s) FROM @ a
        RIGHT JOIN @ b ON a.id = b.id + 3500""",
    "merge join": """SELECT /*+ MERGE(b) */ a.k, b.k FROM (SELECT s, slugify(t) k FROM @) a
        JOIN (SELECT s, slugify(t) k FROM @ WHERE id % 400 = 1) b ON a.s = b.s""",
    "reused exchange": """WITH c AS (SELECT length(slugify(s)) k, count(*) c FROM @ GROUP BY 1)
        SELECT /*+ MERGE(a) */ * FROM c a JOIN c b USING (k)""",
    "dynamic pruning": """SELECT a.id, unaccent(a.s) FROM @ a
        JOIN (SELECT p, unaccent(t) AS k FROM one_dictionary WHERE id = 1) b ON a.p = b.p""",
    "subquery": "SELECT unaccent(s) FROM @ WHERE id > (SELECT max(length(slugify(t))) FROM @)",
    "ordered": "SELECT id, unaccent(s) FROM @ WHERE n = 2 ORDER BY id DESC LIMIT 50",
}


def collated(rows):
    return rows.selectExpr("id", "n", "p", *(f"{c} COLLATE UTF8_LCASE AS {c}" for c in "st"))


@pytest.fixture(scope="module", autouse=True)
def tables(spark):
    rows = spark.sql(ROWS).localCheckpoint()
    for name, writer in LAYOUTS.items():
        writer(rows).saveAsTable(name)
    location = spark.table("missing_column").inputFiles()[0].rpartition("/")[0]
    rows.drop("s").write.mode("append").parquet(location)
    spark.catalog.refreshTable("missing_column")
    yield
    for name in LAYOUTS:
        spark.sql(f"DROP TABLE {name}")


def outcome(spark, query, is_on):
    """The schema and rows, and the plan that ran."""
    with settings(spark, {SETTING: is_on, "spark.sql.maxMetadataStringLength": 1000}):
        df = spark.sql(query)
        rows = Counter(map(repr, df.collect()))
        return (df.schema, rows), df._jdf.queryExecution().executedPlan().toString()


def movements(plan):
    """What must not depend on the rule."""
    kinds = r"\b(?:Reused|Broadcast)?Exchange\b|\bSort\b|Bucketed: true|dynamicpruning"
    return Counter(re.findall(kinds, plan)), sorted(re.findall(r"PushedFilters: \[.*?\]", plan))


def cases():
    """Each shape on the layouts that it is about, and on the others in the slow run."""
    chance = random.Random(1)
    about = {
        "every function": list(LAYOUTS),
        "grouped by the column": ["buckets"],
        "merge join": ["buckets"],
        "dynamic pruning": ["partitions"],
    }
    for shape in SHAPES:
        quick = about.get(shape) or [chance.choice(list(LAYOUTS))]
        for layout in LAYOUTS:
            chosen = {name: chance.choice(values) for name, values in SETTINGS.items()}
            marks = [] if layout in quick else [pytest.mark.matrix]
            yield pytest.param(shape, layout, chosen, id=f"{shape}-{layout}", marks=marks)


@pytest.mark.parametrize(("shape", "layout", "chosen"), list(cases()))
def test_on_and_off_agree(spark, shape, layout, chosen):
    query = SHAPES[shape].replace("@", layout)
    with settings(spark, chosen):
        expected, plan_off = outcome(spark, query, is_on=False)
        result, plan_on = outcome(spark, query, is_on=True)
    assert result == expected
    assert expected[1]
    assert movements(plan_on) == movements(plan_off)
    # Spark sorts a collated column to group it, and the rule moves no call past a sort.
    assert (NODE in plan_on) == ((shape, layout) != ("grouped by the column", "collated"))
    assert NODE not in plan_off


@pytest.mark.parametrize("adaptive", ["true", "false"])
@pytest.mark.parametrize(
    ("shape", "sign"),
    [("reused exchange", "ReusedExchange"), ("dynamic pruning", "SubqueryBroadcast")],
)
def test_exchanges_are_still_reused(spark, adaptive, shape, sign):
    with settings(spark, {"spark.sql.adaptive.enabled": adaptive}):
        _, plan = outcome(spark, SHAPES[shape].replace("@", "partitions"), is_on=True)
    assert sign in plan
    assert "ReusedExchange" in plan


def test_the_layouts_are_what_they_say(spark):
    parquet = pytest.importorskip("pyarrow.parquet")

    def chunks(table):
        file = parquet.ParquetFile(spark.table(table).inputFiles()[0].partition(":")[2]).metadata
        return [file.row_group(index).column(3) for index in range(file.num_row_groups)]

    assert sum(chunk.has_dictionary_page for chunk in chunks("row_groups")) > 2
    assert {"PLAIN", "PLAIN_DICTIONARY"} <= set(chunks("overflow")[0].encodings)
    assert not chunks("plain_pages")[0].has_dictionary_page


@pytest.mark.parametrize(
    "query",
    [
        "SELECT upper(s) FROM files WHERE n = 1",
        "SELECT unaccent(trim(s)), slugify(s, t) FROM files",
        "SELECT if(n = 1, unaccent(s), s) FROM files",
    ],
)
def test_other_plans_stay_as_they_are(spark, query):
    on, off = (re.sub(r"#\d+", "", outcome(spark, query, is_on)[1]) for is_on in (True, False))
    assert on == off


def test_other_formats_and_interpreted_plans_take_the_row_path(spark, tmp_path):
    spark.table("files").write.orc(f"{tmp_path}/orc")
    assert NODE not in outcome(spark, f"SELECT unaccent(s) FROM orc.`{tmp_path}/orc`", True)[1]
    with settings(spark, {"spark.sql.codegen.wholeStage": "false"}):
        assert NODE not in outcome(spark, "SELECT unaccent(s) FROM files", True)[1]


def test_a_value_is_computed_only_if_a_row_asks_for_it(spark, tmp_path):
    """The long value's result would pass 2 GiB."""
    rows = spark.range(0, 100, 1, 1).selectExpr("id", "repeat('a ', if(id = 7, 30000, 1)) AS s")
    rows.write.parquet(f"{tmp_path}/long")
    query = f"SELECT slugify(s, repeat('-', 100000)) FROM parquet.`{tmp_path}/long` WHERE id % 9 "
    (_, results), plan = outcome(spark, query + "!= 7", is_on=True)
    assert NODE in plan
    assert sum(results.values()) == 89
    with pytest.raises(Exception, match="limit of 2 GiB"):
        outcome(spark, query + "= 7", is_on=True)


def test_results_that_outgrow_the_memory_for_them(spark):
    """These would take 2.5 GB, more than the heap, if all were kept."""
    query = """SELECT sum(crc32(binary(slugify(s, repeat('-', 3000000))))) FROM one_dictionary
        WHERE id >= 3000"""
    result, plan = outcome(spark, query, is_on=True)
    assert NODE in plan
    assert result == outcome(spark, query, is_on=False)[0]


@pytest.mark.matrix
def test_the_extension_adds_the_rule(tmp_path):
    run_script(
        f"""
        builder = SparkSession.builder.master("local[1]")
        builder.config("spark.jars", pyspark_ext.jar_path())
        builder.config("spark.sql.extensions", "sparkunaccent.UnaccentExtensions")
        spark = builder.getOrCreate()
        spark.sql("CREATE TABLE t USING parquet AS SELECT 'é' AS s")
        assert "{NODE}" in spark.sql("EXPLAIN SELECT unaccent(s) FROM t").first()[0]
        assert spark.sql("SELECT unaccent(s) FROM t").first()[0] == "e"
        """,
        tmp_path,
    )


@pytest.mark.matrix
@pytest.mark.skipif(not find_spec("delta"), reason="delta-spark is not installed")
def test_delta_with_deletion_vectors(tmp_path):
    run_script(
        f"""
        from pathlib import Path
        from delta import configure_spark_with_delta_pip

        builder = configure_spark_with_delta_pip(SparkSession.builder.master("local[2]"))
        builder.config("spark.sql.extensions", "io.delta.sql.DeltaSparkSessionExtension")
        builder.config(
            "spark.sql.catalog.spark_catalog", "org.apache.spark.sql.delta.catalog.DeltaCatalog"
        )
        builder.config("spark.databricks.delta.snapshotPartitions", 1)
        spark = pyspark_ext.configure(builder).getOrCreate()
        spark.sql('''CREATE TABLE d USING delta TBLPROPERTIES (delta.enableDeletionVectors = true,
            delta.columnMapping.mode = 'name') AS SELECT id, 'é' || id % 3 AS s FROM range(9000)''')
        spark.sql("DELETE FROM d WHERE unaccent(s) = 'e1' AND id < 6000")
        assert list(Path("spark-warehouse/d").glob("**/deletion_vector*"))
        for use_index in ("true", "false"):
            spark.conf.set("spark.databricks.delta.deletionVectors.useMetadataRowIndex", use_index)
            df = spark.sql("SELECT unaccent(s), count(*) FROM d GROUP BY 1")
            assert dict(df.collect()) == {{"e0": 3000, "e1": 1000, "e2": 3000}}
            assert "{NODE}" in df._jdf.queryExecution().executedPlan().toString()
        """,
        tmp_path,
    )
