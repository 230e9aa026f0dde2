"""Adds the functions to one session of a Spark Connect server."""

from __future__ import annotations

import re
import warnings
from pathlib import Path

from pyspark.sql import SparkSession

from pyspark_ext.installation import jar_path, release, startup_settings

CATALOG_SETTING = "spark.sql.catalog.unaccent"
CATALOG_CLASS = "sparkunaccent.UnaccentCatalog"


def add_functions(spark: SparkSession) -> None:
    if not spark.catalog.functionExists("unaccent_version"):
        _load(spark, _jar_for(spark))
    # The server's own jar comes before a session's. Spark answers VALUES without running a job.
    theirs, ours = spark.sql("VALUES (unaccent_version())").collect()[0][0], release()
    if theirs != ours:
        warnings.warn(
            f"The Spark Connect server has spark-unaccent {theirs}, which is used in place of this "
            f"client's {ours}. For this release's functions and results, ask its owner for {ours}.",
            stacklevel=3,
        )


def _jar_for(spark: SparkSession) -> Path:
    scala = None
    # Spark 4 has one Scala, so only an older server is asked.
    if spark.version.startswith("3."):
        query = "SELECT reflect('scala.util.Properties', 'versionNumberString')"
        scala = spark.sql(query).collect()[0][0]
    return Path(jar_path(spark.version, scala))


def _load(spark: SparkSession, jar: Path) -> None:
    step = "take the jar as a session artifact"
    try:
        # As a URL, since Spark would take a `#` or `%` in a plain path for a URL's.
        spark.addArtifacts(jar.as_uri())
        step = f"set {CATALOG_SETTING}={CATALOG_CLASS}"
        # A declarative pipeline may have the setting in its spec, and may not set it in its code.
        if spark.conf.get(CATALOG_SETTING, None) != CATALOG_CLASS:
            spark.conf.set(CATALOG_SETTING, CATALOG_CLASS)
        step = f"load {jar.name}"
        spark.sql("SHOW USER FUNCTIONS IN unaccent").collect()
    # A refusal can come as gRPC's error or as PySpark's, and they have no other base in common.
    except Exception as error:
        reason = _reason(error)
        if "SESSION_MUTATION_IN_DECLARATIVE_PIPELINE" in reason:
            advice = "Put that setting under `configuration` in the pipeline's spec."
        else:
            advice = "Ask the server's owner to allow that, or to start it with "
            advice += startup_settings(jar)
        raise RuntimeError(
            f"This Spark Connect session could not {step}: {reason}\n{advice}"
        ) from None


def _reason(error: Exception) -> str:
    """The server's own words, without a stack trace or gRPC's record of the call."""
    text = str(error).partition("JVM stacktrace:")[0]
    details = re.search(r'details = "(.*?)"\n', text, re.DOTALL)
    return (details[1] if details else text).strip()
