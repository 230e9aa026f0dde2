"""The three statements of the manual, in beeline, on a Thrift server that is Spark's own."""

import pytest
from support import CLUSTER, background, free_port, run, spark_program, wait_for_port

from pyspark_ext import jar_path


@pytest.mark.matrix
def test_one_connection_gets_the_functions_and_the_next_does_not(tmp_path):
    port = free_port()

    def beeline(statements):
        (tmp_path / "script.sql").write_text(statements, "utf-8")
        command = [spark_program("beeline"), "-u", f"jdbc:hive2://127.0.0.1:{port}"]
        return run([*command, "-f", "script.sql"], tmp_path, check=False, LC_ALL="C.UTF-8")

    command = [spark_program("spark-submit"), "--master", CLUSTER]
    command += ["--conf", "spark.log.level=ERROR"]
    command += ["--class", "org.apache.spark.sql.hive.thriftserver.HiveThriftServer2"]
    command += ["spark-internal", "--hiveconf", f"hive.server2.thrift.port={port}"]
    command += ["--hiveconf", "hive.server2.thrift.bind.host=127.0.0.1"]
    query = "SELECT unaccent('Łódź' || id) FROM range(1);\n"
    with background(command, tmp_path) as server:
        wait_for_port(server, port)
        first = beeline(
            f"ADD JAR {jar_path()};\n"
            "SET spark.sql.catalog.unaccent = sparkunaccent.UnaccentCatalog;\n"
            f"SHOW FUNCTIONS IN unaccent;\n{query}"
        )
        second = beeline(query)
    assert "Lodz0" in first.stdout, first.stderr
    assert "UNRESOLVED_ROUTINE" in second.stderr
