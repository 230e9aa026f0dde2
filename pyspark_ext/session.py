"""Adds the functions to Spark sessions."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

from pyspark.sql import SparkSession

from pyspark_ext import _connect
from pyspark_ext.installation import EXTENSION_CLASS, jar_path, java_major, startup_settings


def configure(builder: SparkSession.Builder) -> SparkSession.Builder:
    """Return `builder`, set up so that the session it gives has the functions.

    It sets no Spark option, so your own jars and extensions stay, wherever you set them.
    """
    # An option would hide spark-defaults.conf, and would do nothing once the JVM is up.
    for method in ("getOrCreate", "create"):
        if method not in vars(builder):
            setattr(builder, method, _then_register(getattr(builder, method)))
    return builder


def register(spark: SparkSession) -> SparkSession:
    """Add the functions to a running session, and return it.

    A Spark Connect server that lacks them is sent the jar, for this session alone.
    """
    if is_connect(spark):
        _connect.add_functions(spark)
    else:
        load_extension(spark).register(spark._jsparkSession)
    return spark


def is_connect(value: object) -> bool:
    """Whether a session or a column is Spark Connect's. On 3.5 they have no classic base class."""
    return type(value).__module__.startswith("pyspark.sql.connect.")


def _then_register(create: Callable[[], SparkSession]) -> Callable[[], SparkSession]:
    @wraps(create)
    def create_and_register() -> SparkSession:
        return register(create())

    return create_and_register


def load_extension(spark: SparkSession) -> Any:
    """The extension's JVM class. Adds the jar to the driver if it is not there yet."""
    from py4j.java_gateway import JavaClass

    jvm: Any = spark._jvm
    java = java_major(jvm.System.getProperty("java.specification.version"))
    if java < 11:
        raise RuntimeError(
            f"spark-unaccent needs Java 11 or newer, and Spark is running on Java {java}. "
            "Install a newer Java and point JAVA_HOME at it."
        )
    if not isinstance(getattr(jvm, EXTENSION_CLASS), JavaClass):
        scala = jvm.scala.util.Properties.versionNumberString()
        jar = Path(jar_path(spark.version, scala))
        _driver_class_loader(jvm, jar).addURL(jvm.java.net.URL(jar.as_uri()))
    return getattr(jvm, EXTENSION_CLASS)


def _driver_class_loader(jvm: Any, jar: Path) -> Any:
    """The loader that spark-submit made. Every thread and session descends from it."""
    outermost = None
    loader = jvm.Thread.currentThread().getContextClassLoader()
    mutable = jvm.org.apache.spark.util.MutableURLClassLoader._java_lang_class
    while loader is not None:
        if mutable.isInstance(loader):
            outermost = loader
        loader = loader.getParent()
    if outermost is None:
        raise RuntimeError(
            "This Spark does not let a running driver load a jar. "
            f"Start it with {startup_settings(jar)}"
        )
    return outermost
