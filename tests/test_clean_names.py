import random
import re

import pytest
from pyspark.sql.types import ArrayType, MapType, StructType
from support import run_script

from pyspark_ext import clean_names

HEADERS = {
    "Nº de teléfono": "no_de_telefono",
    "Código Postal (CP)": "codigo_postal_cp",
    "": "column_3",
    "fechaNacimiento": "fecha_nacimiento",
    "_c4": "column_5",
    "?!": "column_6",
    "% IVA": "percent_iva",
    "#": "number",
    "2024": "x2024",
    "2024Total": "x2024_total",
    "HTTPServerURLs": "http_server_urls",
    "userID": "user_id",
    "B2B": "b2b",
    "IDEstado": "id_estado",
    "GRÖßE": "grosse",
    "maßEinheit": "mass_einheit",
    "cafe\u0301E\u0301te\u0301": "cafe_ete",
    "\ufeff Id\r\n": "id",
    "N°Client": "no_client",
    "датаРождения": "data_rozhdeniya",
    "a.b `c`, ${d};'": "a_b_c_d",
    "x" * 127 + " y": "x" * 127,
    "X" * 300: "x" * 128,
    "x" * 129: "x" * 126 + "_2",
    "1" * 128: "x" + "1" * 127,
    "2FA status": "x2fa_status",
    "_3d": "x3d",
}


def with_columns(spark, names):
    return spark.createDataFrame([], ", ".join(f"c{i} int" for i in range(len(names)))).toDF(*names)


def cleaned(spark, names, **options):
    return clean_names(with_columns(spark, names), **options).columns


def test_headers(spark):
    assert cleaned(spark, list(HEADERS)) == list(HEADERS.values())


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Año", "AÑO", "año "], ["ano", "ano_2", "ano_3"]),
        (["Año", "ano", "ano", "ano_2"], ["ano_3", "ano", "ano_4", "ano_2"]),
        (["", "column_1", "2", "x2", "_2"], ["column_1_2", "column_1", "x2_2", "x2", "x2_3"]),
    ],
)
def test_names_that_clash(spark, names, expected):
    assert cleaned(spark, names) == expected


def test_signs_that_tell_headers_apart(spark):
    headers = {
        "Age <18": "age_lt_18",
        "Age >18": "age_gt_18",
        "Age ≤18": "age_le_18",
        "Age ≥18": "age_ge_18",
        "BMI<=25": "bmi_le_25",
        "BMI＞=25": "bmi_ge_25",
        "CD4+": "cd4_plus",
        "CD4-": "cd4_minus",
        "Rh⁺ ": "rh_plus",
        "Rh −": "rh_minus",
        "65+": "x65_plus",
        "C++": "c_plus_plus",
        "e-mail + fax": "e_mail_fax",
        "%-#": "percent_number",
    }
    assert cleaned(spark, list(headers)) == list(headers.values())


def test_mojibake_is_repaired_first(spark):
    names = ["DirecciÃ³n", "ï»¿id", "aÃ±oFiscal", "Edad â‰¥18", "GrÃ¶ÃŸe"]
    expected = ["direccion", "id", "ano_fiscal", "edad_ge_18", "groesse"]
    assert cleaned(spark, names, rules="de") == expected


def test_rules(spark):
    assert cleaned(spark, ["Größe", "ÜBUNG"], rules="de") == ["groesse", "uebung"]
    rules = {"%": "pct", "€": "euro", "a": "aa"}
    assert cleaned(spark, ["IVA%", "€", "a", "Pa"], rules=rules) == ["iva_pct", "euro", "a", "paa"]


def test_any_names_become_clean_distinct_and_final(spark):
    chance = random.Random(1)
    names = ["".join(chance.choices("aAéÉß_ 2%#<+-.`я東😀\u0301", k=i % 6)) for i in range(300)]
    once = cleaned(spark, names)
    assert all(re.fullmatch("[a-z][a-z0-9_]*", name) for name in once)
    assert len(set(once)) == len(names)
    assert cleaned(spark, once) == once


def test_nested_fields_keep_their_values_nullability_and_metadata(spark):
    def schema(first, second, *columns):
        inner = StructType().add(first, "string", False, {"comment": "é"}).add(second, "integer")
        types = [inner, ArrayType(inner, False), MapType(inner, inner), "string"]
        result = StructType()
        for name, data_type in zip(columns, types):
            result.add(name, data_type, False, {"origin": "é"})
        return result

    pair = ("SÃ£o é", 1)
    rows = [(pair, [pair], {pair: pair}, "é")]
    df = spark.createDataFrame(rows, schema("País", "PAÍS", "Dirección", "A b", "Map", "Map"))
    result = clean_names(df)
    assert result.schema == schema("pais", "pais_2", "direccion", "a_b", "map", "map_2")
    assert result.collect() == rows


def test_a_table_with_lengths_is_saved_under_the_new_names(spark):
    spark.sql("CREATE TABLE sized (`Nº` VARCHAR(2), S STRUCT<ZipCode: CHAR(2)>) USING parquet")
    spark.sql("INSERT INTO sized VALUES ('é', struct('é'))")
    clean_names(spark.table("sized")).write.saveAsTable("renamed")
    assert spark.sql("SELECT no, s.zip_code FROM renamed").collect() == [("é", "é ")]
    assert spark.sql("DESCRIBE renamed").first().data_type == "varchar(2)"


@pytest.mark.matrix
def test_a_hive_table_partitioned_by_any_name_keeps_its_rows(tmp_path):
    source = """
    spark = SparkSession.builder.master("local[1]").enableHiveSupport().getOrCreate()
    spark.conf.set("hive.exec.dynamic.partition.mode", "nonstrict")
    for number, header in enumerate(["2FA status", "Why " * 50]):
        df = pyspark_ext.clean_names(spark.sql("SELECT 1, 'on'").toDF("Id", header))
        df.write.format("hive").partitionBy(df.columns[1]).saveAsTable(f"t{number}")
        print([tuple(row) for row in spark.table(f"t{number}").collect()])
    """
    assert run_script(source, tmp_path) == ["[(1, 'on')]"] * 2
