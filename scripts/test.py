"""Runs all tests: Scala, then Python on the installed Spark or on other versions."""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SPARK_VERSIONS = ["3.5", "4.0", "4.1", "4.2", "4.3"]
OLDEST, NEWEST = SPARK_VERSIONS[0], SPARK_VERSIONS[-1]
# Older Sparks are tested on a Python, a Java and a pandas of their own time.
OLDER_PYTHON = "python3.11"
# PySpark 3.5 needs NumPy 1, which newer releases of PyArrow refuse.
OTHER_PACKAGES = {"3.5": ["pyarrow<21"], NEWEST: ["delta-spark==4.5.0"]}


def run(*command: object, **variables: str) -> bool:
    # A SPARK_HOME of the user's would take the place of the Spark under test.
    environment = {name: value for name, value in os.environ.items() if name != "SPARK_HOME"}
    return subprocess.call(list(map(str, command)), cwd=ROOT, env=environment | variables) == 0


def sbt(*commands: str) -> bool:
    return run(sys.executable, "scripts/sbt.py", *commands)


def pytest(python: Path, *options: str, **variables: str) -> bool:
    return run(python, "-m", "pytest", *options, **variables)


def java_for(spark_version: str) -> dict[str, str]:
    return {} if spark_version == NEWEST else {"JAVA_HOME": os.environ["JAVA_17_HOME"]}


def python_in(name: str, base_python: str, *packages: str) -> Path:
    """The Python of a virtual environment that has these packages."""
    folder = ROOT / f".venv-{name}"
    subprocess.run([base_python, "-m", "venv", folder], check=True)
    python = folder / "bin" / "python"
    if not run(python, "-m", "pip", "install", "--quiet", *packages):
        sys.exit(f"Could not install {packages[0]}.")
    return python


def python_with(spark_version: str) -> Path:
    """An environment with this checkout and the newest patch release of that Spark."""
    # The version goes with the extra, or pip downloads every newer PySpark to try that extra.
    packages = [f"pyspark[connect]=={spark_version}.*", *OTHER_PACKAGES.get(spark_version, [])]
    packages += ["--editable", ".[test]"]
    if spark_version == NEWEST:
        return python_in(f"spark{spark_version}", sys.executable, *packages)
    return python_in(f"spark{spark_version}", OLDER_PYTHON, *packages, "pandas<3")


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
    client = python_in("client", sys.executable, f"pyspark-client=={NEWEST}.*", "pytest")
    for version, python in pythons.items():
        slow_tests = ["--matrix"] if version in (OLDEST, NEWEST) else []
        variables = {"CONNECT_CLIENT_PYTHON": str(client)} if version == NEWEST else {}
        variables |= java_for(version)
        passed[f"Spark {version}"] = pytest(python, *options, *slow_tests, **variables)
    passed[f"Spark {NEWEST} on Java 17"] = pytest(pythons[NEWEST], *options, **java_for(OLDEST))
    passed["Spark 3.5 on Scala 2.13"] = pytest(
        pythons["3.5"],
        "tests/test_sql_files.py",
        "tests/test_stable_results.py",
        SPARK_HOME=str(spark_for_scala_213(pythons["3.5"])),
        **java_for("3.5"),
    )
    return passed


def test_versions(versions: list[str], options: list[str]) -> dict[str, bool]:
    scala = {"spark35Scala212/test" if v == "3.5" else "catalyst/test" for v in versions}
    passed = {"Scala": sbt(*sorted(scala))}
    for version in versions:
        passed[f"Spark {version}"] = pytest(python_with(version), *options, **java_for(version))
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to pytest.")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--spark", nargs="+", choices=SPARK_VERSIONS, help="test these versions")
    choice.add_argument(
        "--matrix",
        action="store_true",
        help="test every version of Spark and Scala, with slow tests",
    )
    options, pytest_options = parser.parse_known_args()
    has_older_sparks = options.matrix or set(options.spark or []) - {NEWEST}
    if has_older_sparks and not (os.environ.get("JAVA_17_HOME") and shutil.which(OLDER_PYTHON)):
        parser.error(f"older Sparks need JAVA_17_HOME, and {OLDER_PYTHON} on the PATH")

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
