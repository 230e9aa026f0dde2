"""Each way of getting the functions into a session, most in a process of their own."""

import os
import shutil
from pathlib import Path

import pytest
from pyspark.sql import functions as F
from support import (
    CLUSTER,
    HAS_FUNCTION_NAMESPACES,
    IS_SPARK_4,
    PRELUDE,
    ROOT,
    run,
    run_script,
    spark_program,
)

from pyspark_ext import _columns, jar_path
from pyspark_ext.functions import unaccent
from pyspark_ext.installation import EXTENSION_CLASS

SUBMIT = spark_program("spark-submit")


def test_a_job_with_the_package_in_py_files(tmp_path, own_extension):
    """One driver goes through the ways of setting up, as each context in it costs little."""
    package = shutil.make_archive(tmp_path / "package", "zip", ROOT, "pyspark_ext")
    (tmp_path / "spark-defaults.conf").write_text("spark.sql.extensions OwnExtension\n")
    winner = "lodz0" if HAS_FUNCTION_NAMESPACES else "the user's"
    run_script(
        f"""
        from concurrent.futures import ThreadPoolExecutor
        from pyspark_ext.functions import slugify
        assert "package.zip" in pyspark_ext.__file__

        spark = SparkSession.builder.master({CLUSTER!r}).getOrCreate()
        spark.sql("ADD JAR {own_extension}")
        assert value(spark, "upper(s)") == "ŁÓDŹ0"
        spark.udf.register("SLUGIFY", lambda text: "the user's")
        assert spark.range(1).select(slugify("id")).first()[0] == "0"
        for session in (spark, spark.newSession()):
            assert not session.catalog.functionExists("unaccent")

        assert pyspark_ext.configure(SparkSession.builder).getOrCreate() is spark
        assert pyspark_ext.register(spark) is spark
        assert value(spark, "unaccent(s) || own_function()") == "Lodz0own"
        assert value(spark.newSession(), "search_key(s)") == "lodz0"
        assert ThreadPoolExecutor().submit(value, spark, "to_ascii(s)").result() == "Lodz0"
        assert value(spark, "slugify(s)") == {winner!r}
        assert spark.sql("SELECT 'É é' AS s").select(slugify("s")).first()[0] == "e-e"
        spark.sql("CREATE VIEW lasting AS SELECT unaccent('é') AS e")
        assert spark.table("lasting").first().e == "e"
        spark.stop()

        spark = pyspark_ext.configure(SparkSession.builder).master("local[1]").getOrCreate()
        assert value(spark, "unaccent(s) || own_function()") == "Lodz0own"
        """,
        tmp_path,
        [SUBMIT, "--jars", own_extension, "--py-files", package],
        SPARK_CONF_DIR=tmp_path,
    )


@pytest.mark.parametrize("order", ["second", "first"])
def test_a_udf_hides_ours_only_where_it_hides_upper(spark, order):
    session = spark.newSession()
    session.conf.set("spark.sql.functionResolution.sessionOrder", order)
    calls = "upper('e') AS theirs, unaccent('É') AS ours"
    queries = [f"SELECT {calls}", "SELECT * FROM older_view"]
    if HAS_FUNCTION_NAMESPACES:
        queries += [
            f"SELECT system.{place}.upper('e'), system.{place}.unaccent('É')"
            for place in ("builtin", "session")
        ]
    session.sql(f"CREATE VIEW older_view AS SELECT {calls}")
    try:
        for name in ("Upper", "Unaccent"):
            session.udf.register(name, lambda text: "the user's")
        theirs, ours = zip(*session.sql(" UNION ALL ".join(queries)).collect())
    finally:
        session.sql("DROP VIEW older_view")
    assert ours == theirs
    if HAS_FUNCTION_NAMESPACES:
        assert ours[1:] == ("E", "E", "the user's")
    assert session.range(1).select(unaccent(F.lit("É"))).first()[0] == "E"
    assert spark.sql("SELECT unaccent('É')").first()[0] == "E"


def test_column_functions_load_the_jar_once_for_a_context(spark, monkeypatch):
    unaccent("s")
    monkeypatch.setattr(_columns, "load_extension", lambda _: pytest.fail("loaded again"))
    assert _columns.jvm_method("java.lang.Math", "abs")(-1) == 1


@pytest.mark.matrix
def test_configure_in_every_state_of_the_jvm(tmp_path, own_extension):
    run_script(
        f"""
        builder = SparkSession.builder.config("spark.jars", {str(own_extension)!r})
        assert pyspark_ext.configure(pyspark_ext.configure(builder)) is builder
        spark = builder.config("spark.sql.extensions", "OwnExtension").getOrCreate()
        assert value(spark, "unaccent(s) || own_function()") == "Lodz0own"
        assert pyspark_ext.configure(SparkSession.builder).getOrCreate() is spark
        spark.stop()
        spark = pyspark_ext.configure(SparkSession.builder).master({CLUSTER!r}).getOrCreate()
        assert value(spark, "unaccent(s)") == "Lodz0"
        spark.stop()
        # The names still resolve, so the jar must follow them.
        spark = SparkSession.builder.master({CLUSTER!r}).getOrCreate()
        assert value(spark, "unaccent(s)") == "Lodz0"
        """,
        tmp_path,
    )


@pytest.mark.matrix
def test_configure_in_the_pyspark_shell(tmp_path):
    typed = PRELUDE + (
        "\nspark = pyspark_ext.configure(SparkSession.builder).getOrCreate()\n"
        "print(value(spark, 'unaccent(s)'))\n"
    )
    assert "Lodz0" in run([spark_program("pyspark")], tmp_path, stdin=typed).stdout


@pytest.mark.matrix
def test_column_functions_need_no_set_up(tmp_path):
    run_script(
        f"""
        from pyspark_ext.functions import unaccent
        for master in ["local[1]", {CLUSTER!r}]:
            spark = SparkSession.builder.master(master).getOrCreate()
            older = spark.newSession().range(1).selectExpr("concat('é', id) AS s")
            assert older.select(unaccent("s")).first()[0] == "e0"
            assert not spark.catalog.functionExists("unaccent")
            spark.stop()
        """,
        tmp_path,
    )


@pytest.mark.matrix
def test_first_use_inside_a_streaming_batch(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "names.txt").write_text("Łódź", "utf-8")
    run_script(
        """
        from pyspark_ext.functions import unaccent
        seen = []
        def process(batch, _):
            seen.append(batch.select(unaccent("value")).first()[0])
        stream = SparkSession.builder.getOrCreate().readStream.text("in").writeStream
        stream.foreachBatch(process).trigger(availableNow=True).start().awaitTermination()
        assert seen == ["Lodz"]
        """,
        tmp_path,
    )


@pytest.mark.matrix
def test_the_two_settings_are_enough_from_java(tmp_path, compile_java):
    program = compile_java(
        "Names",
        """
        import org.apache.spark.sql.*;
        import static org.apache.spark.sql.functions.col;
        import static sparkunaccent.functions.slugify;

        public class Names {
          public static void main(String[] args) {
            SparkSession spark = SparkSession.builder().getOrCreate();
            Dataset<Row> names = spark.sql("SELECT unaccent('Ä ö', 'de') || id AS s FROM range(1)");
            System.out.println(names.select(col("s"), slugify(col("s"), "_", "de")).first());
            spark.stop();
          }
        }
        """,
    )
    options = ["--jars", jar_path(), "--conf", f"spark.sql.extensions={EXTENSION_CLASS}"]
    command = [SUBMIT, "--master", CLUSTER, *options, "--class", "Names", program]
    assert "[AE oe0,ae_oe0]" in run(command, tmp_path).stdout


@pytest.mark.matrix
def test_register_from_java_with_the_jar_on_the_driver_alone(tmp_path, compile_java, own_extension):
    """On Spark 4, a session that has a jar of its own does not see the context's."""
    program = compile_java(
        "Isolated",
        """
        import org.apache.spark.sql.*;

        public class Isolated {
          public static void main(String[] args) {
            SparkSession spark = SparkSession.builder().getOrCreate();
            spark.sql("ADD JAR " + args[0]);
            sparkunaccent.UnaccentExtensions.register(spark);
            String query = "SELECT unaccent('é' || id) FROM range(1)";
            System.out.println(spark.sql(query).first());
            System.out.println(spark.newSession().sql(query).first());
            spark.stop();
          }
        }
        """,
    )
    command = [SUBMIT, "--master", CLUSTER, "--driver-class-path", jar_path()]
    result = run([*command, "--class", "Isolated", program, own_extension], tmp_path)
    assert result.stdout.split()[-2:] == ["[e0]", "[e0]"]


@pytest.mark.matrix
def test_the_wrong_jar_names_the_right_one(tmp_path):
    wrong = jar_path("3.5" if IS_SPARK_4 else "4")
    run_script(
        f"""
        with pytest.raises(Exception, match="wrong jar .* Use {Path(jar_path()).name}"):
            SparkSession.builder.getOrCreate()
        """,
        tmp_path,
        [SUBMIT, "--jars", wrong, "--conf", f"spark.sql.extensions={EXTENSION_CLASS}"],
    )


@pytest.mark.skipif(
    IS_SPARK_4 or not os.environ.get("JAVA_8_HOME"), reason="needs Spark 3.5 and JAVA_8_HOME"
)
def test_java_8_is_refused(tmp_path):
    run_script(
        """
        with pytest.raises(RuntimeError, match="needs Java 11 .* running on Java 8"):
            pyspark_ext.configure(SparkSession.builder).getOrCreate()
        with pytest.raises(RuntimeError, match="needs Java 11"):
            pyspark_ext.register(SparkSession.builder.getOrCreate())
        """,
        tmp_path,
        JAVA_HOME=os.environ["JAVA_8_HOME"],
    )
