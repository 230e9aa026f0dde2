"""`spark-unaccent sql`."""

from __future__ import annotations

import signal
from pathlib import Path

from pyspark_ext.cli import submit
from pyspark_ext.cli.run_directory import run_directory


def run_shell(arguments: list[str]) -> int:
    with run_directory() as directory:
        shell = submit.start(
            "SparkSQLCLIDriver", _with_clean_scripts(arguments, directory), directory, {}
        )
        # The terminal sends Ctrl-C to the shell too, which cancels the query and carries on.
        signal.signal(signal.SIGINT, lambda *_: None)
        for stop in (signal.SIGTERM, signal.SIGHUP):
            signal.signal(stop, lambda *_: shell.terminate())
        status = shell.wait()
    return status if status >= 0 else 128 - status


def _with_clean_scripts(arguments: list[str], directory: Path) -> list[str]:
    """Spark stops at a byte order mark, and reads other encodings as garbage without a word."""
    submit_options, result = submit.split_options(arguments)
    for index, (option, value) in enumerate(zip(result, result[1:]), start=1):
        if option in ("-f", "-i") and ":/" not in value:
            copy = directory / f"script-{index}.sql"
            try:
                copy.write_text(Path(value).read_text("utf-8-sig"), "utf-8")
            except UnicodeDecodeError as error:
                raise RuntimeError(f"{value} is not UTF-8 ({error}). Save it as UTF-8.") from error
            result[index] = str(copy)
    return [*submit_options, *result]
