"""A directory for one run's Derby files. ProvisionalMetastore.scala is the other half."""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_METASTORE = Path("metastore_db")


@contextmanager
def run_directory() -> Iterator[Path]:
    """At the end it is deleted, but a metastore that the user has stored anything in is kept."""
    parent = "." if os.access(".", os.W_OK) else None
    created = tempfile.mkdtemp(prefix=".spark-unaccent-", dir=parent)
    # Relative, since it goes into a JDBC URL and the working directory may hold any character.
    directory = Path(os.path.relpath(created))
    try:
        yield directory
    finally:
        _finish(directory)


def _finish(directory: Path) -> None:
    database = directory / _METASTORE
    if _METASTORE.is_symlink() and _METASTORE.readlink() == database:
        _METASTORE.unlink()
        database.rename(_METASTORE)
    elif (directory / "keep").exists():
        print(
            f"spark-unaccent: could not take the name {_METASTORE} here, so the tables of this run "
            f"are recorded in {database.resolve()}",
            file=sys.stderr,
        )
        return
    shutil.rmtree(directory)
