import os
import sys

import pytest
from pyspark.sql import SparkSession
from support import run

import pyspark_ext
from pyspark_ext.installation import spark_home

os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
# Workers would start the PATH's python3, which may be another version than this one.
os.environ["PYSPARK_PYTHON"] = sys.executable
# These JVMs live for seconds: the optimizing compiler would only slow their start.
os.environ["SPARK_SUBMIT_OPTS"] = (
    "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dsparkunaccent.checkBounds=true"
)


def pytest_addoption(parser):
    parser.addoption("--matrix", action="store_true", help="also run the tests marked `matrix`")


def pytest_runtest_setup(item):
    if item.get_closest_marker("matrix") and not item.config.getoption("--matrix"):
        pytest.skip("runs with --matrix")


@pytest.fixture(scope="session")
def spark_folder(tmp_path_factory):
    """The working directory of the shared session's JVM, and so the home of its warehouse."""
    return tmp_path_factory.mktemp("spark")


@pytest.fixture(scope="session")
def spark(spark_folder):
    """A local session, or the Connect server that test_connect.py names in SPARK_REMOTE."""
    builder = SparkSession.builder
    if "SPARK_REMOTE" not in os.environ:
        builder.master("local[2]").config("spark.ui.enabled", "false")
    builder.config("spark.sql.shuffle.partitions", "2")
    builder.config("spark.sql.codegen.fallback", "false")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(spark_folder)
        session = pyspark_ext.configure(builder).getOrCreate()
    yield session
    session.stop()


@pytest.fixture(scope="session")
def compile_java(tmp_path_factory):
    """Compiles one class against Spark and our jar, and returns a jar of it."""

    def compile_to_jar(name, source):
        folder = tmp_path_factory.mktemp(name)
        (folder / f"{name}.java").write_text(source, "utf-8")
        class_path = f"{spark_home()}/jars/*{os.pathsep}{pyspark_ext.jar_path()}"
        options = ["-encoding", "UTF-8", "-proc:none", "--release", "11", "-cp", class_path]
        run(["javac", *options, "-d", "classes", f"{name}.java"], folder)
        run(["jar", "cf", f"{name}.jar", "-C", "classes", "."], folder)
        return folder / f"{name}.jar"

    return compile_to_jar


@pytest.fixture(scope="session")
def own_extension(compile_java):
    """A jar with someone else's extension, `OwnExtension`. It adds the function own_function()."""
    return compile_java(
        "OwnExtension",
        """
        import org.apache.spark.sql.SparkSessionExtensions;
        import org.apache.spark.sql.catalyst.FunctionIdentifier;
        import org.apache.spark.sql.catalyst.expressions.*;
        import scala.runtime.BoxedUnit;

        public class OwnExtension implements scala.Function1<SparkSessionExtensions, BoxedUnit> {
          public BoxedUnit apply(SparkSessionExtensions extensions) {
            extensions.injectFunction(new scala.Tuple3<>(
                new FunctionIdentifier("own_function"),
                new ExpressionInfo("OwnExtension", "own_function"),
                arguments -> Literal$.MODULE$.apply((Object) "own")));
            return BoxedUnit.UNIT;
          }
        }
        """,
    )
