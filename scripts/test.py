"""Runs all tests: Scala, then Python on the installed Spark or on other versions."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SPARK_VERSIONS = ["3.5", "4.0", "4.1", "4.2", "4.3"]
OLDEST, NEWEST = SPARK_VERSIONS[0], SPARK_VERSIONS[-1]
# Delta follows Spark's releases at a distance.
SPARK_FOR_DELTA = "4.2"
# PySpark 3.5 needs NumPy 1, which newer releases of PyArrow refuse.
OTHER_PACKAGES = {"3.5": ["pyarrow<21"], SPARK_FOR_DELTA: ["delta-spark==4.4.1"]}


def run(*command: object, **variables: str) -> bool:
    # A SPARK_HOME of the user's would take the place of the Spark under test.
    environment = {name: value for name, value in os.environ.items() if name != "SPARK_HOME"}
    return subprocess.call(list(map(str, command)), cwd=ROOT, env=environment | variables) == 0


def sbt(*commands: str) -> bool:
    return run(sys.executable, "scripts/sbt.py", *commands)


def pytest(python: Path, *options: str, **variables: str) -> bool:
    return run(python, "-m", "pytest", *options, **variables)


def python_in(name: str, *packages: str) -> Path:
    """The Python of a virtual environment that has these packages."""
    folder = ROOT / f".venv-{name}"
    venv.create(folder, with_pip=True, symlinks=True)
    python = folder / "bin" / "python"
    if not run(python, "-m", "pip", "install", "--quiet", *packages):
        sys.exit(f"Could not install {packages[0]}.")
    return python


def python_with(spark_version: str) -> Path:
    """An environment with this checkout and the newest patch release of that Spark."""
    # The version goes with the extra, or pip downloads every newer PySpark to try that extra.
    packages = [f"pyspark[connect]=={spark_version}.*", *OTHER_PACKAGES.get(spark_version, [])]
    return python_in(f"spark{spark_version}", *packages, "--editable", ".[test]")


def spark_for_scala_213(python: Path) -> Path:
    """A SPARK_HOME with Spark 3.5's jars from Maven, and the scripts of that Python's PySpark."""
    home = ROOT / "target" / "maven-spark"
    if not sbt("mavenSpark/stageSpark"):
        sys.exit("Could not fetch Spark 3.5 for Scala 2.13.")
    pyspark = next(python.parent.parent.glob("lib/*/site-packages/pyspark"))
    for folder in ("bin", "python"):
        shutil.copytree(pyspark / folder, home / folder, dirs_exist_ok=True)
    return home


def test_matrix(options: list[str]) -> dict[str, bool]:
    passed = {"Scala": sbt("-Dsparkunaccent.exhaustive=true", "test")}
    pythons = {version: python_with(version) for version in SPARK_VERSIONS}
    client = python_in("client", f"pyspark-client=={NEWEST}.*", "pandas<3", "pytest")
    for version, python in pythons.items():
        slow_tests = ["--matrix"] if version in (OLDEST, NEWEST) else []
        variables = {"CONNECT_CLIENT_PYTHON": str(client)} if version == NEWEST else {}
        passed[f"Spark {version}"] = pytest(python, *options, *slow_tests, **variables)
    passed["Delta"] = pytest(pythons[SPARK_FOR_DELTA], "--matrix", "-k", "delta")
    passed[f"Spark {NEWEST} on Java 25"] = pytest(
        pythons[NEWEST], *options, JAVA_HOME=os.environ["JAVA_25_HOME"]
    )
    passed["Spark 3.5 on Scala 2.13"] = pytest(
        pythons["3.5"],
        "tests/test_sql_files.py",
        "tests/test_stable_results.py",
        SPARK_HOME=str(spark_for_scala_213(pythons["3.5"])),
    )
    return passed


def test_versions(versions: list[str], options: list[str]) -> dict[str, bool]:
    scala = {"spark35Scala212/test" if v == "3.5" else "catalyst/test" for v in versions}
    passed = {"Scala": sbt(*sorted(scala))}
    return passed | {f"Spark {v}": pytest(python_with(v), *options) for v in versions}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to pytest.")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--spark", nargs="+", choices=SPARK_VERSIONS, help="test these versions")
    choice.add_argument(
        "--matrix",
        action="store_true",
        help="test every version of Spark and Scala, and the JDK in JAVA_25_HOME, with slow tests",
    )
    options, pytest_options = parser.parse_known_args()
    if options.matrix and "JAVA_25_HOME" not in os.environ:
        parser.error("--matrix needs JAVA_25_HOME")

    if not run(sys.executable, "scripts/build_jars.py"):
        return 1
    if options.matrix:
        passed = test_matrix(pytest_options)
    elif options.spark:
        passed = test_versions(options.spark, pytest_options)
    else:
        passed = {"Scala": sbt("catalyst/test")}
        passed["Python"] = pytest(Path(sys.executable), *pytest_options)

    for name, ok in passed.items():
        print(f"{name}: {'ok' if ok else 'FAILED'}")
    return 0 if all(passed.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
