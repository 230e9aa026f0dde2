"""`spark-unaccent sql`, `jar` and `conf`."""

import sys
from pathlib import Path

import pytest
from support import COMMAND, background, run

from pyspark_ext import jar_path
from pyspark_ext.cli.submit import split_options

SQL = [*COMMAND, "sql"]


def test_query_under_the_c_locale_leaves_no_file(tmp_path):
    query = "CREATE TEMP VIEW v AS SELECT 'São Paulo' s; SELECT unaccent(s), s FROM v"
    result = run([*SQL, "-e", query], tmp_path, LC_ALL="C", SPARK_LOCAL_IP=None)
    assert result.stdout == "Sao Paulo\tSão Paulo\n"
    assert "WARN " not in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_script_keeps_the_users_options_and_fails_with_its_query(tmp_path, own_extension):
    script = "SELECT own_function(), unaccent('${city}'), 'ż';\r\nSELECT unaccent('a', 'xx');\r\n"
    (tmp_path / "from windows.sql").write_bytes(script.encode("utf-8-sig"))
    options = ["--jars", own_extension, "--conf", "spark.sql.extensions=OwnExtension"]
    command = [*SQL, "-f", "from windows.sql", "--hivevar", "city=Łódź", *options]
    result = run(command, tmp_path, check=False, LC_ALL="C")
    assert result.stdout == "own\tLodz\tż\n"
    assert result.returncode != 0
    assert "Unknown language code 'xx'" in result.stderr


def test_tables_and_views_outlive_the_shell(tmp_path):
    typed = (
        "CREATE TABLE people USING parquet AS SELECT 'Müller' AS name;\n"
        "CREATE VIEW keys AS SELECT unaccent(name) a, slugify(name, rules => 'de') b FROM people;\n"
        "SELECT to_ascii('Москва');\n"
    )
    assert "Moskva" in run(SQL, tmp_path, stdin=typed, LC_ALL="C").stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == ["metastore_db", "spark-warehouse"]
    assert run([*SQL, "-e", "SELECT * FROM keys"], tmp_path).stdout == "Muller\tmueller\n"
    assert (tmp_path / "metastore_db").is_dir()


def test_a_table_is_findable_at_once_and_a_second_shell_loses_nothing(tmp_path):
    def execute(shell, statement):
        shell.stdin.write(f"{statement};\nSELECT 'is' || 'done';\n")
        shell.stdin.flush()
        assert any("isdone" in line for line in shell.stdout)

    with background(SQL, tmp_path) as first, background(SQL, tmp_path) as second:
        execute(first, "SELECT 1")
        execute(second, "SELECT 1")
        execute(first, "CREATE VIEW one AS SELECT 1 AS n")
        assert (tmp_path / "metastore_db" / "service.properties").exists()
        execute(second, "CREATE VIEW two AS SELECT 2 AS n")
    assert not (tmp_path / "metastore_db").is_symlink()
    assert len(list(tmp_path.glob("**/metastore_db/service.properties"))) == 2


@pytest.mark.parametrize("option", [["-f", "latin.sql"], ["-f=latin.sql"], ["-i=latin.sql"]])
def test_a_script_in_another_encoding(tmp_path, option):
    (tmp_path / "latin.sql").write_bytes("SELECT 'é'".encode("latin-1"))
    result = run([*SQL, *option], tmp_path, check=False)
    assert (result.returncode, "latin.sql is not UTF-8" in result.stderr) == (1, True)


def test_no_java(tmp_path):
    result = run([*SQL, "-e", "SELECT 1"], tmp_path, check=False, PATH=tmp_path, JAVA_HOME=None)
    assert result.returncode == 1
    assert "Install Java 17" in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_options_reach_the_right_program():
    arguments = ["-e", "--x\nSELECT 1", "--driver-java-options", "-ea", "--database=a=b", "-S"]
    assert split_options(arguments) == (
        ["--driver-java-options", "-ea"],
        ["-e", "--x\nSELECT 1", "--database", "a=b", "-S"],
    )


def test_jar_and_conf_need_no_java(tmp_path):
    def output(*arguments):
        return run([*COMMAND, *arguments], tmp_path, PATH=tmp_path, JAVA_HOME=None).stdout

    assert output("jar") == f"{jar_path()}\n"
    assert output("jar", "--spark", "3.5.1").endswith("spark3.5_2.12.jar\n")
    assert output("jar", "--spark", "4.1").endswith("spark4_2.13.jar\n")
    assert output("conf").splitlines() == [
        f"spark.jars {jar_path()}",
        "spark.sql.extensions sparkunaccent.UnaccentExtensions",
    ]


def test_jar_needs_no_pyspark(tmp_path):
    source = "import sys; sys.modules['pyspark'] = None; import pyspark_ext.__main__"
    found = run([sys.executable, "-c", source, "jar", "--spark", "4.0"], tmp_path).stdout
    assert Path(found.strip()).is_file()


@pytest.mark.parametrize("core", ["2.12-3.4.1", "2.13-3.5.1", "2.13-5.0.0", "2.12-3.50.0"])
def test_an_unsupported_spark(tmp_path, monkeypatch, core):
    (tmp_path / "jars").mkdir()
    (tmp_path / "jars" / f"spark-core_{core}.jar").touch()
    monkeypatch.setenv("SPARK_HOME", str(tmp_path))
    scala, spark = core.split("-")
    with pytest.raises(RuntimeError, match=f"Spark {spark} with Scala {scala}.*Spark 3.5.*4.x"):
        jar_path()
