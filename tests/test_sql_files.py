"""Runs sql-tests/*.sql and compares with the .out files.

Statements end with a semicolon and a blank line. One that has a `-- fails: TEXT` comment must
raise an error that holds TEXT, and neither a syntax error nor one of Spark's internal errors.
"""

import json
import re

import pytest
from pyspark.errors import AnalysisException, ParseException
from support import IS_SPARK_4, ROOT, assert_recorded, settings

# With this rule on, Spark would evaluate queries on VALUES while it plans them.
REAL_COLUMNS = {
    "spark.sql.optimizer.excludedRules": (
        "org.apache.spark.sql.catalyst.optimizer.ConvertToLocalRelation"
    )
}
MODES = {
    "whole-stage": {"wholeStage": "true", "factoryMode": "CODEGEN_ONLY"},
    "CODEGEN_ONLY": {"wholeStage": "false", "factoryMode": "CODEGEN_ONLY"},
    "NO_CODEGEN": {"wholeStage": "false", "factoryMode": "NO_CODEGEN"},
}
INVISIBLE = re.compile("[\u00ad\u0300-\u036f\u1100-\u11ff\u1ab0-\u1aff\u200c\u200d\u212b]")


def outcome(spark, statement):
    expected_error = re.search(r"^-- fails: (.*)", statement, re.MULTILINE)
    if not expected_error:
        rows = [json.dumps(row, ensure_ascii=False) for row in spark.sql(statement).collect()]
        return [INVISIBLE.sub(lambda found: f"\\u{ord(found[0]):04X}", row) for row in rows]
    # Errors quote the query, so it must not hold the comment.
    query = re.sub(r"^--.*\n", "", statement, flags=re.MULTILINE)
    assert expected_error[1] not in query
    with pytest.raises(Exception, match=re.escape(expected_error[1])) as error:
        spark.sql(query).collect()
    assert not isinstance(error.value, ParseException)
    assert not re.search("INTERNAL_ERROR|PLAN_VALIDATION", str(error.value))
    return ["fails at analysis" if isinstance(error.value, AnalysisException) else "fails when run"]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("path", sorted((ROOT / "sql-tests").glob("*.sql")), ids=lambda p: p.stem)
def test_sql_file(spark, path, mode):
    if path.stem == "spark4" and not IS_SPARK_4:
        pytest.skip("collations and SQL UDFs need Spark 4")
    codegen = {f"spark.sql.codegen.{name}": value for name, value in MODES[mode].items()}
    with settings(spark, {**REAL_COLUMNS, **codegen}):
        blocks = [
            "\n".join([statement, "-- result", *outcome(spark, statement)])
            for statement in re.split(r"(?<=;)\n\n", path.read_text("utf-8").strip())
        ]
    assert_recorded(path.with_suffix(".out"), "\n\n".join(blocks) + "\n")


def test_these_settings_reach_generated_code(spark):
    with settings(spark, REAL_COLUMNS):
        query = "SELECT unaccent(s) FROM VALUES ('é') AS t(s)"
        assert "*(1) Project [unaccent(s#" in spark.sql(f"EXPLAIN {query}").first()[0]
        assert "/* unaccent */" in spark.sql(f"EXPLAIN CODEGEN {query}").first()[0]
