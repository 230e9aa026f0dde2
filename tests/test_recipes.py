"""Runs the code of docs/recipes.md, as it stands there, on messy input."""

import csv
import re
import unicodedata
from functools import partial
from importlib.util import find_spec
from itertools import cycle, islice

import pytest
from damage import misread
from support import IS_SPARK_4, ROOT, run_script, settings

from pyspark_ext import audit

INTRODUCTION, *SECTIONS = (ROOT / "docs" / "recipes.md").read_text("utf-8").split("\n## ")
CODE = {
    section.partition("\n")[0]: "".join(re.findall("```[a-z]+\n(.*?)```", section, re.DOTALL))
    for section in [INTRODUCTION, *SECTIONS]
}
READERS = ["Read a CSV export", "Read a file saved by Excel"]

CUSTOMERS = (
    '\ufeff"Nº Cliente", Razón Social ,"Dirección\n(envío)",% IVA,\r\n'
    '1,"  José ""Pepe"" García-López\u00a0","Calle Mayor 1,\n2º",21,\r\n'
    "\r\n"
    '2, "PanaderÃ\xada Oâ€™Brien, S.L." ,C:\\docs\\,10,\r\n'
    '3,CAFE\u0301\u200b DU CŒUR,"C:\\docs\\","  ",\r\n'
    "4,-,SÃƒÂ£o Paulo,,\r\n"
    ",,,,\r\n"
)
ORDERS = (
    "Cliente;Importe (€)\r\n"
    "JOSE PEPE GARCIA LOPEZ;1,50 €\r\n"
    '"Panadería O’Brien; S. L.";2,00 €\r\n'
    "Café du Cœur ;3,00 €\r\n"
    "?;4,00 €\r\n"
    ";\r\n"
)


def cook(spark, *titles, **given):
    """The names that the recipes define."""
    names = {"spark": spark, **given}
    for title in ["# Recipes", *titles]:
        exec(CODE[title], names)
    return names


def people(spark, *names, column="name"):
    return spark.createDataFrame([(name,) for name in names], [column])


@pytest.fixture
def exports(spark, tmp_path):
    (tmp_path / "customers.csv").write_bytes(CUSTOMERS.encode())
    (tmp_path / "orders.csv").write_bytes(ORDERS.encode("windows-1252"))
    yield tmp_path
    spark.conf.unset("spark.sql.legacy.javaCharsets")


def test_from_messy_files_to_a_join(spark, exports):
    names = cook(spark, *READERS)
    read = names["read_export"]
    names["read_export"] = lambda path, **options: read(str(exports / path), **options)
    exec(CODE["Repair and join"], names)

    assert names["customers"].collect() == [
        ("1", '  José "Pepe" García-López ', "Calle Mayor 1,\n2º", "21", None),
        ("2", "Panadería O’Brien, S.L.", "C:\\docs\\", "10", None),
        ("3", "CAFÉ DU CŒUR", "C:\\docs\\", "  ", None),
        ("4", "-", "São Paulo", None, None),
    ]
    assert sorted(names["joined"].select("no_cliente", "cliente", "importe_eur").collect()) == [
        ("1", "JOSE PEPE GARCIA LOPEZ", "1,50 €"),
        ("2", "Panadería O’Brien; S. L.", "2,00 €"),
        ("3", "Café du Cœur", "3,00 €"),
    ]


def test_an_empty_file_is_an_empty_table(spark, tmp_path):
    (tmp_path / "empty.csv").touch()
    assert cook(spark, READERS[0])["read_export"](str(tmp_path / "empty.csv")).collect() == []


SOUND = ["città", "Ludäscher", "Crèvecœur", "České Budějovice", "Málaga", "Los Ángeles", "Самара"]
ACCIDENTS = [
    misread,
    lambda text: misread(misread(text)),
    *(partial(misread, codec=codec) for codec in ["latin-1", "cp1250", "cp1251", "mac-roman"]),
    lambda text: text.encode("ascii", "xmlcharrefreplace").decode().replace("&", "&amp;"),
    lambda text: misread(text).encode("ascii", "xmlcharrefreplace").decode(),
    lambda text: text.replace("œ", "\x9c"),
    lambda text: "\u200b" + text.replace(" ", "\xa0"),
    partial(unicodedata.normalize, "NFD"),
]


@pytest.mark.parametrize("width", [40, pytest.param(500, marks=pytest.mark.matrix)])
def test_a_wide_file_with_every_kind_of_damage(spark, tmp_path, width):
    accidents = list(islice(cycle(ACCIDENTS), width - 1))
    with (tmp_path / "wide.csv").open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow([*(f"Direcci\xf3n {number}" for number in range(width - 1)), "Lost"])
        for name in SOUND:
            writer.writerow([*(accident(name) for accident in accidents), "QuerschÃ?¼sse"])
            writer.writerow([*[name] * (width - 1), "Львiв"])
        writer.writerow([""] * width)
    names = cook(spark, READERS[0])
    table = names["repair"](names["read_export"](str(tmp_path / "wide.csv")))
    key = names["match_key"]
    joined = table.join(people(spark, *SOUND), key("direccion_3") == key("name")).drop("lost")
    assert sorted(joined.collect()) == sorted([(name,) * width for name in SOUND] * 2)
    left = {row.finding for row in audit(table).collect()}
    assert left == {"broken", "mixed_script", "accents", "not_ascii"}


def test_choosing_a_key(spark):
    keys = cook(spark, "Choose a key")
    for name, pair in [
        ("without_spaces", ("Nestlé S.A.", "NESTLE SA")),
        ("in_any_order", ("Grove, O", "O Grove")),
        ("with_and", ("Marks&Spencer", "Marks and Spencer")),
    ]:
        found = people(spark, *pair).select(keys[name]("name"), keys["match_key"]("name")).collect()
        assert [len(set(column)) for column in zip(*found)] == [1, 2]


def test_a_ragged_row_stops_the_reader(spark, tmp_path):
    (tmp_path / "ragged.csv").write_text("name,city\nGarcía, José,Lima\n", "utf-8")
    with pytest.raises(Exception, match="MALFORMED_RECORD"):
        cook(spark, READERS[0])["read_export"](str(tmp_path / "ragged.csv")).collect()


def test_tabs_and_mixed_line_ends(spark, tmp_path):
    (tmp_path / "mixed.csv").write_bytes(b'a\tb\r\n1\t"x, y"\r\n2\tz\n3\tw\r\n')
    read = cook(spark, READERS[0])["read_export"]
    rows = read(str(tmp_path / "mixed.csv"), sep="\t", lineSep="\n").select("a", "b").collect()
    assert rows == [("1", "x, y"), ("2", "z"), ("3", "w")]


def test_german_names(spark):
    spellings = [
        ["Jürgen Müller", "JUERGEN MUELLER", "Jurgen  Muller", "Juergen Mu\u0308ller"],
        ["Weiß-Bäuerle", "Weiss Baeuerle"],
        ["Goethe", "Göthe"],
        ["Bauer"],
        ["Baur"],
        ["Jürgen Miller"],
    ]
    names = [name for group in spellings for name in group]
    given = {"people": people(spark, *names), "typed": people(spark, *names, column="text")}
    matches = cook(spark, "Join German names", **given)["matches"]
    assert sorted(matches.collect()) == sorted((a, b) for g in spellings for a in g for b in g)
    assert re.search("(Hash|SortMerge)Join", matches._jdf.queryExecution().sparkPlan().toString())


def test_search(spark):
    people(spark, "Seán O’BRIÉN", "Obrien", "100% Café", "1000 cafés").createOrReplaceTempView(
        "people"
    )
    for typed, found in [("o'brien", "Seán O’BRIÉN"), ("0% CAFE\u0301", "100% Café")]:
        assert spark.sql(CODE["Search from a BI tool"], {"typed": typed}).collect() == [(found,)]


@pytest.mark.skipif(not IS_SPARK_4, reason="collations came with Spark 4")
def test_sorting(spark):
    people(spark, "Öberg", "zorn", "Émile", "Olsson").createOrReplaceTempView("people")
    in_order = [row.name for row in spark.sql(CODE["Sort names"]).collect()]
    assert in_order == ["Émile", "Olsson", "zorn", "Öberg"]


def test_pandas_on_spark(spark):
    # Spark 4.0 refuses pandas-on-Spark in ANSI mode.
    with settings(spark, {"spark.sql.ansi.enabled": "false"}):
        frame = people(spark, "O’BRIÉN", "Łódź").pandas_api()
        names = cook(spark, "pandas-on-Spark", people=frame)
        assert frame.to_spark().select("key").collect() == [("o'brien",), ("lodz",)]
    with pytest.raises(TypeError, match=r"df\.to_spark\(\)"):
        names["repair"](frame)


def test_sql_transformer(spark, tmp_path):
    from pyspark.ml.feature import SQLTransformer  # A thin wrapper of the Scala class.

    statement = CODE["Scala pipelines"].split('"')[1]
    SQLTransformer(statement=statement).save(str(tmp_path / "stage"))
    stage = SQLTransformer.load(str(tmp_path / "stage"))
    assert stage.transform(people(spark, "SÃ£o JOSÉ", column="text")).first().key == "sao jose"


@pytest.mark.matrix
@pytest.mark.skipif(not find_spec("delta"), reason="delta-spark is not installed")
def test_delta(tmp_path):
    create, merge, _ = CODE["Keep a key column in a Delta table"].split(";")
    session = """
        from delta import DeltaTable, configure_spark_with_delta_pip

        builder = configure_spark_with_delta_pip(SparkSession.builder.master("local[2]"))
        builder.config("spark.sql.extensions", "io.delta.sql.DeltaSparkSessionExtension")
        builder.config(
            "spark.sql.catalog.spark_catalog", "org.apache.spark.sql.delta.catalog.DeltaCatalog"
        )
        builder.config("spark.databricks.delta.snapshotPartitions", 1)
        builder.config("spark.sql.shuffle.partitions", 1)
    """
    with_the_extension = f"""
        spark = pyspark_ext.configure(builder).getOrCreate()
        spark.sql({create!r})
        for batch in [
            [("JosÃ© GarcÃ\\xada", "Lima", 1), ("JOSE  GARCIA", "Quito", 0), ("-", "Oslo", 0)],
            [("Jose García.", "MÃ¡laga", 3), ("jose garcia", "Roma", 2), ("Zoë", None, 2)],
        ]:
            updates = spark.createDataFrame(batch, "name string, city string, updated_at int")
            updates.createOrReplaceTempView("updates")
            spark.sql({merge!r})
        assert sorted(spark.table("customers").collect()) == [
            ("Jose García.", "Málaga", "jose garcia"), ("Zoë", None, "zoe")
        ]

        generated = DeltaTable.create(spark).tableName("generated").addColumn("name", "string")
        with pytest.raises(Exception, match="DELTA_UNSUPPORTED_EXPRESSION_GENERATED_COLUMN"):
            generated.addColumn("key", "string", generatedAlwaysAs="match_key(name)").execute()
        with pytest.raises(Exception, match="DELTA_UNSUPPORTED_DATA_TYPES"):
            spark.sql("CREATE TABLE collated (name STRING COLLATE UNICODE_CI_AI) USING delta")

        # With this setting off, Delta takes the constraint as its releases before 4.5 did.
        validation = "spark.databricks.delta.checkConstraints.validation.enabled"
        check = "ALTER TABLE customers ADD CONSTRAINT key CHECK (name_key = match_key(name))"
        with pytest.raises(Exception, match="DELTA_UNSUPPORTED_EXPRESSION_CHECK_CONSTRAINT"):
            spark.sql(check)
        spark.conf.set(validation, "off")
        spark.sql(check)
        spark.conf.unset(validation)
        with pytest.raises(Exception, match="DELTA_UNSUPPORTED_EXPRESSION_CHECK_CONSTRAINT"):
            spark.sql("INSERT INTO customers VALUES ('Ana', 'Lima', 'ana')")
        spark.sql("ALTER TABLE customers DROP CONSTRAINT key")

        headers = spark.sql("SELECT 1 AS `Nº (a, b)`, named_struct('x; y=', 2) AS `2024`")
        with pytest.raises(Exception, match="DELTA_INVALID_CHARACTERS_IN_COLUMN_NAME"):
            headers.write.format("delta").save("refused")
        pyspark_ext.clean_names(headers).write.format("delta").save("accepted")
    """
    without_it = """
        from pathlib import Path

        spark = builder.getOrCreate()
        table = f"delta.`{Path('spark-warehouse/customers').resolve()}`"
        assert spark.sql(f"SELECT name FROM {table} WHERE name_key = 'zoe'").first().name == "Zoë"
        spark.sql(f"INSERT INTO {table} VALUES ('Ana', 'Lima', 'ana')")
        assert spark.table(table).count() == 3
    """
    for script in (with_the_extension, without_it):
        run_script(session + script, tmp_path)
