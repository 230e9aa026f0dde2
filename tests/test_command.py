"""`spark-unaccent sql`, `jar` and `conf`."""

import json
import os
import pty
import sys
from pathlib import Path

import pyspark
import pytest
from support import COMMAND, background, run

from pyspark_ext import jar_path
from pyspark_ext.cli.submit import split_options

SQL = [*COMMAND, "sql"]
PROGRAMS = [["sql", "-e", "SELECT 1"], ["thrift-server", "--port=0"]]
CREATE = (
    "CREATE TABLE people USING parquet AS SELECT 'Müller' AS name;"
    "CREATE VIEW keys AS SELECT unaccent(name) a, slugify(name, rules => 'de') b FROM people;"
)


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def failure(arguments, folder):
    """The few lines that a failing run prints."""
    result = run([*COMMAND, *arguments], folder, check=False)
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) < 12
    return result.stderr


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    """A folder where one shell has made a table and a view, and what that shell printed."""
    folder = tmp_path_factory.mktemp("shell")
    query = CREATE + "SELECT unaccent(s), s FROM VALUES ('São Paulo') t(s)"
    return folder, run([*SQL, "-e", query], folder, LC_ALL="C", SPARK_LOCAL_IP=None)


def test_a_query_under_the_c_locale(first_run):
    folder, result = first_run
    assert result.stdout == "Sao Paulo\tSão Paulo\n"
    assert "WARN " not in result.stderr
    assert names_in(folder) == ["metastore_db", "spark-warehouse"]


def test_a_piped_script_in_the_next_run_with_the_users_options(first_run, own_extension):
    script = (
        "\ufeffSELECT *, own_function(), unaccent('${city}'), 'ż' FROM keys;\r\n"
        "SELECT unaccent('a', 'xx');\r\nSELECT 'not reached';\r\n"
    )
    options = ["--jars", own_extension, "--conf", "spark.sql.extensions=OwnExtension"]
    command = [*SQL, "--hivevar", "city=Łódź", *options]
    result = run(command, first_run[0], check=False, stdin=script, LC_ALL="C")
    assert result.stdout == "Muller\tmueller\town\tLodz\tż\n"
    assert result.returncode == 1
    assert "Unknown language code 'xx'" in result.stderr


def test_a_piped_script_in_another_encoding(tmp_path):
    """ScriptsSuite has the same for files and URLs."""
    script = "SELECT 1;\nSELECT 'é';".encode("latin-1").decode("utf-8", "surrogateescape")
    result = run(SQL, tmp_path, check=False, stdin=script)
    assert result.returncode == 1
    assert "The script on standard input is not UTF-8, at line 2." in result.stderr


@pytest.mark.matrix
def test_script_files_and_no_metastore(tmp_path):
    (tmp_path / "from windows.sql").write_text("SELECT unaccent(s), s FROM v\r\n", "utf-8-sig")
    (tmp_path / "init.sql").write_text("CREATE TEMP VIEW v AS SELECT 'ż' s;", "utf-8-sig")
    command = [*SQL, "-f", "from windows.sql", f"-i=file://{tmp_path}/init.sql"]
    command += ["--conf", "spark.sql.catalogImplementation=in-memory"]
    assert run(command, tmp_path).stdout == "z\tż\n"
    assert names_in(tmp_path) == ["from windows.sql", "init.sql"]


@pytest.mark.matrix
def test_a_shell_on_a_terminal_keeps_its_tables_from_a_second_one(tmp_path):
    keyboard, terminal = pty.openpty()

    def execute(statement):
        os.write(keyboard, f"{statement};\nSELECT 'is' || 'done';\n".encode())
        assert any("isdone" in line for line in shell.stdout)

    with background(SQL, tmp_path, stdin=terminal) as shell:
        execute("SELECT a mistake, which a typist survives")
        execute("CREATE DATABASE d; CREATE TABLE d.t USING parquet AS SELECT 7 AS n")
        for second in [["sql", "-e", "CREATE DATABASE d; DROP DATABASE d"], PROGRAMS[1]]:
            assert "Another shell or server is using metastore_db" in failure(second, tmp_path)
    assert run([*SQL, "-e", "SELECT n FROM d.t"], tmp_path).stdout == "7\n"


@pytest.mark.matrix
@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc, where not even root can write")
@pytest.mark.parametrize("program", PROGRAMS)
def test_a_directory_that_cannot_be_written(program):
    message = failure(program, "/proc")
    assert "Failed to create database 'metastore_db'" in message
    assert "Run where you can write" in message


@pytest.mark.matrix
def test_a_closed_stdout_loses_no_table(tmp_path):
    with background([*SQL, "-e", "SELECT 1;" + CREATE], tmp_path) as shell:
        shell.stdout.close()
        shell.wait(200)
    assert run([*SQL, "-e", "SELECT * FROM keys"], tmp_path).stdout == "Muller\tmueller\n"


@pytest.mark.matrix
def test_a_metastore_behind_a_link(tmp_path):
    """Release 0.1.0 left it so when it was killed."""
    run([*SQL, "-e", CREATE], tmp_path)
    hidden = Path(".spark-unaccent-x", "metastore_db")
    os.renames(tmp_path / "metastore_db", tmp_path / hidden)
    (tmp_path / "metastore_db").symlink_to(hidden)
    assert run([*SQL, "-e", "SELECT * FROM keys"], tmp_path).stdout == "Muller\tmueller\n"


@pytest.mark.matrix
@pytest.mark.skipif(not pyspark.__version__.startswith("3.5"), reason="uses Iceberg for Spark 3.5")
def test_a_table_in_an_iceberg_hive_catalog_outlives_the_shell(tmp_path):
    command = [*SQL, "--packages", "org.apache.iceberg:iceberg-spark-runtime-3.5_2.12:1.7.1"]
    for setting in ["=org.apache.iceberg.spark.SparkCatalog", ".type=hive"]:
        command += ["--conf", f"spark.sql.catalog.ice{setting}"]
    # An embedded metastore has no tables for Hive's locks.
    command += ["--conf", "spark.hadoop.iceberg.engine.hive.lock-enabled=false"]
    run([*command, "-e", "CREATE TABLE ice.default.t AS SELECT unaccent('é') AS s"], tmp_path)
    result = run([*command, "-e", "SELECT s FROM ice.default.t"], tmp_path)
    assert result.stdout.splitlines()[-1] == "e"


@pytest.fixture
def mock_spark(tmp_path):
    """A SPARK_HOME whose spark-submit prints how it was started."""
    submit = tmp_path / "bin" / "spark-submit"
    submit.parent.mkdir()
    report = "dict(pid=os.getpid(), locale=os.environ.get('LC_ALL'), arguments=sys.argv)"
    submit.write_text(f"#!{sys.executable}\nimport json, os, sys\nprint(json.dumps({report}))")
    submit.chmod(0o755)
    return tmp_path


@pytest.mark.parametrize("arguments", PROGRAMS)
def test_spark_takes_over_the_process_so_that_none_is_orphaned(mock_spark, arguments):
    with background([*COMMAND, *arguments], mock_spark, SPARK_HOME=mock_spark) as process:
        assert json.load(process.stdout)["pid"] == process.pid


MODE = "spark.submit.deployMode"


def run_with_defaults(mock_spark, arguments, defaults, **changes):
    (mock_spark / "conf").mkdir()
    (mock_spark / "conf" / "spark-defaults.conf").write_text(defaults)
    (mock_spark / "cluster.conf").write_text(f"# é\r\n  {MODE} : cluster\r\n", "utf-8")
    (mock_spark / "empty.conf").touch()
    changes = {"SPARK_HOME": mock_spark, "SPARK_CONF_DIR": None, "DEPLOY_MODE": None} | changes
    return run([*COMMAND, *arguments], mock_spark, check=False, **changes)


@pytest.mark.parametrize("program", PROGRAMS)
@pytest.mark.parametrize(
    ("options", "defaults", "variable"),
    [
        ("--deploy-mode cluster", "", None),
        (f"--deploy-mode=cluster --conf {MODE}=client", "", None),
        (f"--conf {MODE}=cluster", f"{MODE} client", None),
        (f"--conf={MODE}=cluster", "", None),
        (f"-c {MODE}=cluster", "", None),
        ("", f"spark.app.name a\n{MODE}\tcluster", "client"),
        ("--properties-file cluster.conf", f"{MODE}=client", None),
        ("--properties-file=empty.conf --load-spark-defaults", f"{MODE}=cluster", None),
        ("--properties-file empty.conf --extra-properties-file cluster.conf", "", None),
        ("", "", "cluster"),
    ],
)
def test_cluster_mode_never_reaches_spark(mock_spark, program, options, defaults, variable):
    arguments = [*program, *options.split()]
    result = run_with_defaults(mock_spark, arguments, defaults, DEPLOY_MODE=variable)
    assert (result.returncode, result.stdout) == (1, "")
    assert "Cluster deploy mode is not supported" in result.stderr


@pytest.mark.parametrize(
    ("options", "defaults"),
    [
        ("", f"# {MODE} cluster"),
        ("--deploy-mode client", f"{MODE} cluster"),
        (f"--conf {MODE}=client", f"{MODE} cluster"),
        ("--properties-file empty.conf", f"{MODE} cluster"),
    ],
)
def test_any_other_run_is_held_to_client_mode(mock_spark, options, defaults):
    result = run_with_defaults(mock_spark, [*PROGRAMS[1], *options.split()], defaults)
    arguments = json.loads(result.stdout)["arguments"]
    assert arguments[: arguments.index("--class")][-2:] == ["--deploy-mode", "client"]


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ({"LANG": "C.UTF-8"}, None),
        ({"LC_ALL": "C"}, "C.UTF-8"),
        ({"LANG": "C.UTF-8", "LC_TIME": "xx_XX.UTF-8"}, "C.UTF-8"),
    ],
)
def test_the_locale_changes_only_if_the_jvm_would_not_get_utf8(mock_spark, locale, expected):
    changes = {name: None for name in os.environ if name.startswith("LC_")} | locale
    result = run([*SQL, "-e", "SELECT 1"], mock_spark, SPARK_HOME=mock_spark, **changes)
    assert json.loads(result.stdout)["locale"] == expected


def test_no_java(tmp_path):
    result = run([*SQL, "-e", "SELECT 1"], tmp_path, check=False, PATH=tmp_path, JAVA_HOME=None)
    assert result.returncode == 1
    assert "Install Java 17" in result.stderr


def test_options_reach_the_right_program():
    arguments = ["-e", "--x\nSELECT 1", "--driver-java-options", "-ea", "--database=a=b", "-S"]
    assert split_options(arguments) == (
        ["--driver-java-options", "-ea"],
        ["-e", "--x\nSELECT 1", "--database", "a=b", "-S"],
    )


def test_a_query_in_another_encoding():
    with pytest.raises(RuntimeError, match="The value of -e is not UTF-8"):
        split_options(["-e", b"SELECT '\xe9'".decode("utf-8", "surrogateescape")])


def test_jar_and_conf_need_no_java(tmp_path):
    def output(*arguments):
        return run([*COMMAND, *arguments], tmp_path, PATH=tmp_path, JAVA_HOME=None).stdout

    assert output("jar") == f"{jar_path()}\n"
    assert output("jar", "--spark", "3.5.1").endswith("spark3.5_2.12.jar\n")
    assert output("jar", "--spark", "3.5", "--scala", "2.13").endswith("spark3.5_2.13.jar\n")
    assert output("jar", "--spark", "4.1").endswith("spark4_2.13.jar\n")
    assert output("conf").splitlines() == [
        f"spark.jars {jar_path()}",
        "spark.sql.extensions sparkunaccent.UnaccentExtensions",
    ]


def test_jar_needs_no_pyspark(tmp_path):
    source = "import sys; sys.modules['pyspark'] = None; import pyspark_ext.__main__"
    found = run([sys.executable, "-c", source, "jar", "--spark", "4.0"], tmp_path).stdout
    assert Path(found.strip()).is_file()


def install_spark(core, folder, monkeypatch):
    (folder / "jars").mkdir()
    (folder / "jars" / f"spark-core_{core}.jar").touch()
    monkeypatch.setenv("SPARK_HOME", str(folder))


@pytest.mark.parametrize(
    ("core", "jar"),
    [("2.12-3.5.1", "3.5_2.12"), ("2.13-3.5.3-amzn-0", "3.5_2.13"), ("2.13-4.10.0", "4_2.13")],
)
def test_the_jar_follows_the_installed_spark(tmp_path, monkeypatch, core, jar):
    install_spark(core, tmp_path, monkeypatch)
    assert Path(jar_path()).name == f"spark-unaccent-spark{jar}.jar"


@pytest.mark.parametrize("core", ["2.12-3.4.1", "2.12-4.0.0", "2.13-5.0.0", "2.12-3.50.0"])
def test_an_unsupported_spark(tmp_path, monkeypatch, core):
    install_spark(core, tmp_path, monkeypatch)
    scala, spark = core.split("-")
    with pytest.raises(RuntimeError, match=f"Spark {spark} with Scala {scala}.*Spark 3.5.*4.x"):
        jar_path()
