"""Finds the installed Spark and the jar for it, without starting a JVM."""

from __future__ import annotations

import os
from importlib.util import find_spec
from pathlib import Path

EXTENSION_CLASS = "sparkunaccent.UnaccentExtensions"

_JARS = Path(__file__).resolve().parent / "jars"


def spark_home() -> Path:
    """The Spark that PySpark would start: SPARK_HOME, else the one in the pyspark package."""
    if os.environ.get("SPARK_HOME"):
        return Path(os.environ["SPARK_HOME"])
    package = find_spec("pyspark")
    if package is None or package.origin is None:
        raise RuntimeError("Spark was not found. Run `pip install pyspark`, or set SPARK_HOME.")
    return Path(package.origin).parent


def installed_versions() -> tuple[str, str | None]:
    """The versions of Spark and, where the installation shows it, of Scala."""
    for core in spark_home().glob("jars/spark-core_2.*-*.jar"):
        scala, _, spark = core.stem.removeprefix("spark-core_").partition("-")
        return spark, scala
    # A Connect client has no jars, and some vendors keep theirs elsewhere.
    import pyspark

    return pyspark.__version__, None


def jar_for(spark_version: str, scala_version: str | None = None) -> str:
    major, _, rest = spark_version.strip().partition(".")
    if major == "3" and rest.partition(".")[0] == "5" and scala_version in (None, "2.12"):
        return str(_JARS / "spark-unaccent-spark3.5_2.12.jar")
    if major == "4" and scala_version in (None, "2.13"):
        return str(_JARS / "spark-unaccent-spark4_2.13.jar")
    found = f"Spark {spark_version}" + (f" with Scala {scala_version}" if scala_version else "")
    raise RuntimeError(
        f"spark-unaccent does not support {found}. "
        "It supports Spark 3.5 with Scala 2.12 and Spark 4.x with Scala 2.13."
    )


def jar_path(spark_version: str | None = None) -> str:
    """Return the path of the jar for the installed Spark, or for a version such as "3.5".

    Raises RuntimeError for a Spark that is not supported.
    """
    return jar_for(spark_version) if spark_version else jar_for(*installed_versions())


def java_major(version: str) -> int:
    """8 for "1.8", 17 for "17.0.15"."""
    return int(version.removeprefix("1.").partition(".")[0].partition("-")[0])
