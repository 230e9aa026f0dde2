"""Accent removal and Unicode normalization as native Spark SQL functions."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pyspark_ext.installation import jar_path

if TYPE_CHECKING:
    from pyspark_ext import functions
    from pyspark_ext.auditing import audit
    from pyspark_ext.dataframes import unaccent_columns
    from pyspark_ext.headers import clean_names
    from pyspark_ext.repairing import repair
    from pyspark_ext.session import configure, register

__all__ = [
    "audit",
    "clean_names",
    "configure",
    "functions",
    "jar_path",
    "register",
    "repair",
    "unaccent_columns",
]

_MODULE_OF = {
    "audit": "auditing",
    "clean_names": "headers",
    "configure": "session",
    "register": "session",
    "repair": "repairing",
    "unaccent_columns": "dataframes",
}


# Loaded on first use, so that `spark-unaccent jar` is quick and works where PySpark is absent.
def __getattr__(name: str) -> Any:
    if name in ("functions", "ml"):
        return import_module(f"{__name__}.{name}")
    if name in _MODULE_OF:
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
