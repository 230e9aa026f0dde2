"""The Unicode Consortium's own test files, from the folder that UNICODE_TEST_DATA names."""

import os
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    not os.environ.get("UNICODE_TEST_DATA"),
    reason="set UNICODE_TEST_DATA to the folder of NormalizationTest and emoji-test",
)


def table(spark, tmp_path, file_name, columns):
    """The first columns of a data file, decoded from hexadecimal."""
    lines = (Path(os.environ["UNICODE_TEST_DATA"]) / file_name).read_text("utf-8").split("\n")
    rows = [
        ["".join(chr(int(code, 16)) for code in field.split()) for field in fields[: len(columns)]]
        for fields in (line.split(";") for line in lines if line.strip() and line[0] not in "#@")
    ]
    spark.createDataFrame(rows, columns).write.parquet(str(tmp_path / "rows"))
    return spark.read.parquet(str(tmp_path / "rows"))


def test_every_line_of_normalization_test(spark, tmp_path):
    version = spark.sql("SELECT unicode_version()").first()[0]
    columns = ["source", "nfc", "nfd", "nfkc", "nfkd"]
    rows = table(spark, tmp_path, f"NormalizationTest-{version}.txt", columns)
    conditions = []
    for column in columns:
        for form in columns[1:]:
            is_compatibility_only = "k" in column and "k" not in form
            expected = form.replace("nf", "nfk") if is_compatibility_only else form
            conditions.append(f"normalize_unicode({column}, '{form}') = {expected}")
            conditions.append(f"is_normalized({column}, '{form}') = ({column} = {expected})")
    assert rows.count() > 19000
    assert rows.where(f"NOT ({' AND '.join(conditions)})").head(5) == []


def test_every_emoji_comes_through_unaccent(spark, tmp_path):
    rows = table(spark, tmp_path, "emoji-test.txt", ["emoji"])
    changed = "unaccent(emoji) != emoji OR unaccent('é' || emoji || 'é') != 'e' || emoji || 'e'"
    assert rows.count() > 5000
    assert rows.where(changed).head(5) == []
