"""A jar on a Spark that it was not built for says so. Each gets a class loader of its own."""

import re
from pathlib import Path

import pytest
from support import JARS, VERSION, changed_jar

from pyspark_ext import jar_path
from pyspark_ext.installation import EXTENSION_CLASS


def apply_extension(spark, jar):
    jvm, gateway = spark._jvm, spark.sparkContext._gateway
    urls = gateway.new_array(jvm.java.net.URL, 1)
    urls[0] = jvm.java.net.URL(jar.as_uri())
    loader = jvm.org.apache.spark.util.ChildFirstURLClassLoader(
        urls, spark._jsparkSession.getClass().getClassLoader()
    )
    extension = loader.loadClass(EXTENSION_CLASS).newInstance()
    # Py4J caches methods by the name of their class, so it cannot call `apply` itself.
    jvm.scala.Some(jvm.org.apache.spark.sql.SparkSessionExtensions()).foreach(extension)


def test_each_wrong_jar_names_the_right_one(spark):
    right = Path(jar_path()).name
    wrong_jars = [jar for jar in JARS if jar.name != right]
    assert len(wrong_jars) == 2
    for jar in wrong_jars:
        with pytest.raises(Exception, match=f"{jar.name} is the wrong jar for .* Use {right}"):
            apply_extension(spark, jar)


@pytest.mark.parametrize("method", ["injectFunction", "addReferenceObj"])
def test_a_spark_whose_internals_have_changed(spark, tmp_path, method):
    """To the jar, a call by a name that Spark lacks is the same as a Spark that has dropped it."""
    changed = changed_jar(tmp_path / "changed.jar", method, method.upper())
    message = f"spark-unaccent {VERSION} does not work on Spark {spark.version} with Scala"
    with pytest.raises(Exception, match=f"{re.escape(message)}.*{method.upper()}"):
        apply_extension(spark, changed)
