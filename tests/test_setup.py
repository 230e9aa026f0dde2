"""Each way of getting the functions into a session, in a process of its own."""

import os
from pathlib import Path

import pytest
from support import IS_SPARK_4, PRELUDE, run, run_script, spark_program

from pyspark_ext import jar_path
from pyspark_ext.installation import EXTENSION_CLASS

CLUSTER = "local-cluster[2,1,1024]"
SUBMIT = spark_program("spark-submit")

KEEPS_THE_USERS_OWN = """
assert value(spark, "unaccent(s)") == "Lodz0"
assert value(spark, "own_function()") == "own"
"""


def test_configure_in_every_state_of_the_jvm(tmp_path, own_extension):
    run_script(
        f"""
        builder = SparkSession.builder.config("spark.jars", {str(own_extension)!r})
        assert pyspark_ext.configure(pyspark_ext.configure(builder)) is builder
        spark = builder.config("spark.sql.extensions", "OwnExtension").getOrCreate()
        exec({KEEPS_THE_USERS_OWN!r})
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


def test_configure_under_spark_submit_with_spark_defaults(tmp_path, own_extension):
    (tmp_path / "spark-defaults.conf").write_text("spark.sql.extensions OwnExtension\n")
    run_script(
        "spark = pyspark_ext.configure(SparkSession.builder).getOrCreate()" + KEEPS_THE_USERS_OWN,
        tmp_path,
        [SUBMIT, "--jars", own_extension],
        SPARK_CONF_DIR=tmp_path,
    )


def test_configure_in_the_pyspark_shell(tmp_path):
    typed = PRELUDE + (
        "\nspark = pyspark_ext.configure(SparkSession.builder).getOrCreate()\n"
        "print(value(spark, 'unaccent(s)'))\n"
    )
    assert "Lodz0" in run([spark_program("pyspark")], tmp_path, stdin=typed).stdout


def test_register_on_a_running_cluster(tmp_path, own_extension):
    run_script(
        f"""
        from concurrent.futures import ThreadPoolExecutor
        from pyspark_ext.functions import slugify
        spark = SparkSession.builder.master({CLUSTER!r}).getOrCreate()
        spark.sql("ADD JAR {own_extension}")
        assert value(spark, "upper(s)") == "ŁÓDŹ0"
        spark.udf.register("SLUGIFY", lambda text: "the user's")
        assert pyspark_ext.register(pyspark_ext.register(spark)) is spark
        assert value(spark, "unaccent(s)") == "Lodz0"
        assert value(spark.newSession(), "search_key(s)") == "lodz0"
        assert ThreadPoolExecutor().submit(value, spark, "to_ascii(s)").result() == "Lodz0"
        assert value(spark, "slugify(s)") == "the user's"
        assert spark.sql("SELECT 'É é' AS s").select(slugify("s")).first()[0] == "e-e"
        spark.sql("CREATE VIEW lasting AS SELECT unaccent('é') AS e")
        assert spark.table("lasting").first().e == "e"
        """,
        tmp_path,
    )


def test_column_functions_need_no_set_up(tmp_path):
    run_script(
        f"""
        from pyspark_ext.functions import unaccent
        for master in ["local[1]", {CLUSTER!r}]:
            spark = SparkSession.builder.master(master).getOrCreate()
            older = spark.newSession().range(1).selectExpr("concat('é', id) AS s")
            assert older.select(unaccent("s")).first()[0] == "e0"
            assert value(spark, "unaccent(s)") == "Lodz0"
            spark.stop()
        """,
        tmp_path,
    )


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
