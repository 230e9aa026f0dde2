"""The jars as dependencies of JVM programs."""

import os
import shutil
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import JARS, ROOT, VERSION, run, spark_program

from pyspark_ext import jar_path
from pyspark_ext.installation import EXTENSION_CLASS, spark_home

PROGRAM = """
public class Key {
  public static void main(String[] args) {
    System.out.println(sparkunaccent.Strings.searchKey("José"));
  }
}
"""


def run_program(folder, jars):
    (folder / "Key.java").write_text(PROGRAM, "utf-8")
    class_path = os.pathsep.join(map(str, jars))
    return run(["java", "-Dfile.encoding=UTF-8", "-cp", class_path, "Key.java"], folder).stdout


def test_strings_need_only_the_scala_library(tmp_path):
    scala = next(spark_home().glob("jars/scala-library-*.jar"))
    assert run_program(tmp_path, [jar_path(), scala]) == "jose\n"


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The local Maven repository of a new home directory, with our artifacts in it."""
    folder = tmp_path_factory.mktemp("home") / ".m2" / "repository"
    run([sys.executable, "scripts/sbt.py", f"-Dmaven.repo.local={folder}", "publishM2"], ROOT)
    return folder


@pytest.mark.matrix
def test_what_is_published(repository):
    group = repository / "sparkunaccent"
    assert sorted(path.name for path in group.iterdir()) == [jar.stem for jar in JARS]
    for jar in JARS:
        stem = group / jar.stem / VERSION / f"{jar.stem}-{VERSION}"
        assert Path(f"{stem}.jar").read_bytes() == jar.read_bytes()
        with zipfile.ZipFile(f"{stem}-sources.jar") as sources:
            assert "sparkunaccent/functions.scala" in sources.namelist()
        scopes = {
            item.findtext("{*}artifactId").partition("_")[0]: item.findtext("{*}scope")
            for item in ElementTree.parse(f"{stem}.pom").iterfind(".//{*}dependency")
        }
        for_users = {name: scope for name, scope in scopes.items() if scope != "test"}
        assert for_users == {"scala-library": None, "spark-sql": "provided"}


@pytest.mark.matrix
def test_the_pom_asks_for_no_newer_scala_than_sparks(repository):
    """sbt would fail a project that has Spark's own version."""
    asked = {
        pom.parent.parent.name: item.findtext("{*}version")
        for pom in repository.glob("sparkunaccent/*/*/*.pom")
        for item in ElementTree.parse(pom).iterfind(".//{*}dependency")
        if item.findtext("{*}artifactId") == "scala-library"
    }
    assert asked == {
        "spark-unaccent-spark3.5_2.12": "2.12.18",
        "spark-unaccent-spark3.5_2.13": "2.13.8",
        "spark-unaccent-spark4_2.13": "2.13.16",
    }


@pytest.mark.matrix
def test_spark_sql_with_packages(repository, tmp_path):
    coordinate = f"sparkunaccent:{Path(jar_path()).stem}:{VERSION}"
    command = [spark_program("spark-sql"), "--packages", coordinate]
    command += ["--conf", f"spark.sql.extensions={EXTENSION_CLASS}"]
    command += ["--driver-java-options", f"-Duser.home={repository.parent.parent}"]
    result = run([*command, "-e", "SELECT unaccent('São Paulo')"], tmp_path, LC_ALL="C.UTF-8")
    assert result.stdout.splitlines()[-1] == "Sao Paulo"


@pytest.mark.matrix
@pytest.mark.skipif(not shutil.which("mvn"), reason="needs Maven")
def test_a_maven_project_that_depends_on_it(repository, tmp_path):
    (tmp_path / "pom.xml").write_text(
        f"""<project>
          <modelVersion>4.0.0</modelVersion>
          <groupId>example</groupId><artifactId>key</artifactId><version>1</version>
          <dependencies><dependency>
            <groupId>sparkunaccent</groupId>
            <artifactId>{Path(jar_path()).stem}</artifactId>
            <version>{VERSION}</version>
          </dependency></dependencies>
        </project>"""
    )
    run(["mvn", "-q", f"-Dmaven.repo.local={repository}", "dependency:copy-dependencies"], tmp_path)
    jars = list(tmp_path.glob("target/dependency/*.jar"))
    assert len(jars) == 2, "ours and the Scala library"
    assert run_program(tmp_path, jars) == "jose\n"
