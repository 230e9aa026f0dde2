"""Helpers shared by the tests."""

import os
import re
import socket
import subprocess
import sys
import textwrap
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pyspark

from pyspark_ext.installation import installed_versions, jar_path, spark_home

ROOT = Path(__file__).resolve().parent.parent
VERSION = re.search(r'^version = "(.+)"', (ROOT / "pyproject.toml").read_text(), re.MULTILINE)[1]
JARS = sorted(ROOT.glob("pyspark_ext/jars/*.jar"))
SPARK_LINE = tuple(map(int, pyspark.__version__.split(".")[:2]))
IS_SPARK_4 = SPARK_LINE >= (4, 0)
# From here on, built-ins are in `system.builtin` and a session's UDFs in `system.session`.
HAS_FUNCTION_NAMESPACES = SPARK_LINE >= (4, 2)
COMMAND = [sys.executable, "-m", "pyspark_ext"]
CLUSTER = "local-cluster[1,1,1024]"
REGENERATE = os.environ.get("REGENERATE") == "1"


def spark_program(name):
    return str(spark_home() / "bin" / name)


def environment(**changes):
    """A change to None removes the variable."""
    merged = {
        **os.environ,
        "SPARK_HOME": str(spark_home()),
        "SPARK_SCALA_VERSION": installed_versions()[1],
        **changes,
    }
    return {name: str(value) for name, value in merged.items() if value is not None}


def run(command, cwd, *, check=True, stdin="", **changes):
    result = subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env=environment(**changes),
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
        timeout=400,
    )
    assert not check or result.returncode == 0, result.stdout[-4000:] + result.stderr[-4000:]
    return result


PRELUDE = """
import pytest
import pyspark_ext
from pyspark.sql import SparkSession

def value(spark, expression):
    '''Evaluates on executors: the column s is not a constant.'''
    rows = spark.range(1).selectExpr("concat('Łódź', id) AS s")
    return rows.selectExpr(expression).collect()[0][0]
"""


def run_script(source, cwd, launcher=(sys.executable,), **changes):
    """Run Python source, with asserts of its own, in a new JVM. Returns the lines it printed."""
    script = Path(cwd) / "script.py"
    script.write_text(PRELUDE + textwrap.dedent(source) + "\nprint('reached the end')\n", "utf-8")
    *printed, last = run([*launcher, script], cwd, **changes).stdout.splitlines()
    assert last == "reached the end"
    return printed


def changed_jar(path, old="", new="", *, without=None):
    """A copy of our jar, with one text for another as long, or without some of its classes."""
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(jar_path()) as source, zipfile.ZipFile(path, "w") as target:
        for name in source.namelist():
            if without is None or without not in name:
                target.writestr(name, source.read(name).replace(old.encode(), new.encode()))
    return path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for_port(process, port):
    deadline = time.monotonic() + 120
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.2)
    raise AssertionError(f"nothing listens on port {port}")


@contextmanager
def background(command, cwd, *, stdin=subprocess.DEVNULL, **changes):
    with subprocess.Popen(
        [str(part) for part in command],
        cwd=cwd,
        env=environment(**changes),
        stdin=stdin,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def settings(spark, values):
    for name, value in values.items():
        spark.conf.set(name, value)
    try:
        yield
    finally:
        for name in values:
            spark.conf.unset(name)


def assert_recorded(path, content):
    """Compare with a checked-in file. REGENERATE=1 writes it anew."""
    if REGENERATE:
        path.write_text(content, "utf-8")
    assert content == path.read_text("utf-8")
