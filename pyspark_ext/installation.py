"""Finds the installed Spark and the jar for it, without starting a JVM."""

from __future__ import annotations

import atexit
import os
import re
from contextlib import ExitStack
from functools import cache
from importlib import resources
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

EXTENSION_CLASS = "sparkunaccent.UnaccentExtensions"

_JAR_NAME = re.compile(r"spark-unaccent-spark(?P<spark>[\d.]+)_(?P<scala>[\d.]+)\.jar")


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


def jar_path(spark_version: str | None = None, scala_version: str | None = None) -> str:
    """Return the path of the jar for the installed Spark, or for a version such as "3.5".

    `scala_version`, such as "2.13", is needed only where it is not that Spark's usual one.
    Raises RuntimeError for a Spark that is not supported.
    """
    if not spark_version:
        spark_version, installed_scala = installed_versions()
        scala_version = scala_version or installed_scala
    jars = _bundled_jars()
    for jar in jars:
        fits_scala = not scala_version or _is_in_line(scala_version, jar["scala"])
        if fits_scala and _is_in_line(spark_version, jar["spark"]):
            return _as_file(jar.string)
    found = f"Spark {spark_version}" + (f" with Scala {scala_version}" if scala_version else "")
    supported = ", ".join(f"Spark {jar['spark']}.x with Scala {jar['scala']}" for jar in jars)
    raise RuntimeError(f"spark-unaccent does not support {found}. It supports {supported}.")


def _is_in_line(version: str, line: str) -> bool:
    return f"{version.strip()}.".startswith(f"{line}.")


def _bundled_jars() -> list[re.Match[str]]:
    """In order, so that a Spark line's usual Scala, which is its oldest, comes first."""
    folder = resources.files("pyspark_ext") / "jars"
    names = sorted(entry.name for entry in folder.iterdir()) if folder.is_dir() else []
    jars = [jar for jar in map(_JAR_NAME.fullmatch, names) if jar]
    if not jars:
        raise RuntimeError(f"There is no jar in {folder}. Use the wheel, or `pip install` a clone.")
    return jars


@cache
def _as_file(name: str) -> str:
    """If the package is in a wheel or a zip, this is a copy that lasts until Python exits."""
    cleanup = ExitStack()
    atexit.register(cleanup.close)
    jar = resources.as_file(resources.files("pyspark_ext") / "jars" / name)
    return str(cleanup.enter_context(jar).resolve())


def release() -> str:
    """This package's release, by its jars: a zip in --py-files has no other record of it."""
    with ZipFile(_as_file(_bundled_jars()[0].string)) as jar:
        manifest = jar.read("META-INF/MANIFEST.MF").decode()
    return manifest.partition("Implementation-Version:")[2].split()[0]


def startup_settings(jar: Path) -> str:
    """The end of a message that begins "Start Spark with"."""
    return (
        "the jar on its machine and these settings, added to any values that they have:"
        f"\n  spark.jars={jar}\n  spark.sql.extensions={EXTENSION_CLASS}"
    )


def java_major(version: str) -> int:
    """8 for "1.8", 17 for "17.0.15"."""
    return int(version.removeprefix("1.").partition(".")[0].partition("-")[0])
