"""The wheel, the sdist, and the build that makes their jars."""

import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from support import ROOT, run

from pyspark_ext import jar_path


@pytest.fixture(scope="module")
def unpacked_sdist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdist")
    run([sys.executable, "-m", "build", "--no-isolation", "--sdist", "-o", folder, ROOT], folder)
    shutil.unpack_archive(next(folder.glob("*.tar.gz")), folder / "unpacked")
    return next((folder / "unpacked").iterdir())


def build_wheel(source, folder, **changes):
    """With nothing on the PATH: no sbt and no Java."""
    command = [sys.executable, "-m", "build", "--no-isolation", "--wheel", "-o", folder, source]
    return run(command, folder, check=False, PATH=folder, JAVA_HOME=None, **changes)


def test_the_sdist_gives_a_working_wheel_with_no_jdk(unpacked_sdist, tmp_path):
    assert build_wheel(unpacked_sdist, tmp_path).returncode == 0
    site = tmp_path / "site"
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", site]
    run([*install, *tmp_path.glob("*.whl")], tmp_path)
    command = site / "bin" / "spark-unaccent"
    assert run([command, "jar"], tmp_path, PYTHONPATH=site).stdout.startswith(str(site))
    query = "SELECT unaccent('São Paulo')"
    assert run([command, "sql", "-e", query], tmp_path, PYTHONPATH=site).stdout == "Sao Paulo\n"
    assert (site / "pyspark_ext" / "py.typed").exists()


def test_a_changed_scala_file_never_leaves_a_stale_jar(unpacked_sdist, tmp_path):
    source = shutil.copytree(unpacked_sdist, tmp_path / "source")
    with next(source.glob("catalyst/src/main/**/Accents.scala")).open("a") as changed:
        changed.write("// changed\n")
    result = build_wheel(source, tmp_path)
    assert result.returncode != 0
    assert "needs a JDK" in result.stdout + result.stderr
    assert not list(source.glob("pyspark_ext/jars/*.jar"))


def test_a_launcher_from_a_mirror_must_have_the_pinned_digest(unpacked_sdist, tmp_path):
    version = (ROOT / "project" / "build.properties").read_text().strip().partition("=")[2]
    launcher = tmp_path / f"org/scala-sbt/sbt-launch/{version}/sbt-launch-{version}.jar"
    launcher.parent.mkdir(parents=True)
    launcher.write_text("something else")
    java_home = Path(shutil.which("java")).resolve().parent.parent
    script = [sys.executable, unpacked_sdist / "scripts" / "sbt.py", "about"]
    changes = {"PATH": tmp_path, "JAVA_HOME": java_home, "SBT_LAUNCH_REPO": tmp_path.as_uri()}
    assert "pinned SHA-256" in run(script, tmp_path, check=False, **changes).stderr


@pytest.mark.parametrize("spark_version", ["3.5", "4"])
def test_jar_contents(spark_version):
    assert Path(jar_path(spark_version)).stat().st_size <= 5_000_000
    with zipfile.ZipFile(jar_path(spark_version)) as jar:
        names = jar.namelist()
        class_versions = {jar.read(name)[7] for name in names if name.endswith(".class")}
    assert {name.split("/")[0] for name in names} == {
        "sparkunaccent",
        "META-INF",
        "LICENSE",
        "NOTICE",
    }
    assert max(class_versions) == 55, "Java 11"
