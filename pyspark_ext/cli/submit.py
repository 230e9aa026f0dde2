"""Starts one of Spark's own programs through spark-submit, with the extension on."""

from __future__ import annotations

import locale
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from pyspark_ext.cli.deploy_mode import in_client_mode
from pyspark_ext.installation import installed_versions, jar_path, java_major, spark_home

# The options of Spark's SQL shell and Thrift server. Any other is spark-submit's.
_PROGRAM_OPTIONS = {"-e", "-f", "-i", "-d", "--define", "--database", "--hiveconf", "--hivevar"}
_PROGRAM_FLAGS = {"-S", "--silent", "-v", "--verbose", "-H"}


def become(
    program: str, submit_options: list[str], arguments: list[str], environment: dict[str, str]
) -> NoReturn:
    """Replace this process with the JVM, so that signals, `nohup` and the exit status are its."""
    jar = jar_path()
    _check_java()
    command = [str(spark_home() / "bin" / "spark-submit"), "--name", "spark-unaccent"]
    command += in_client_mode(submit_options, _conf_directory())
    command += ["--class", f"sparkunaccent.launch.{program}", jar, *arguments]
    os.execve(command[0], command, _environment() | environment)


def split_options(arguments: list[str]) -> tuple[list[str], list[str]]:
    """The options for spark-submit, and those for the program."""
    submit_options: list[str] = []
    program_options: list[str] = []
    remaining = iter(arguments)
    for argument in remaining:
        name, equals, value = argument.partition("=")
        if argument in _PROGRAM_FLAGS:
            program_options.append(argument)
        elif name not in _PROGRAM_OPTIONS:
            submit_options.append(argument)
        else:
            given = value if equals else next(remaining, None)
            if given is None:
                raise RuntimeError(f"{name} needs a value.")
            # Python keeps bytes that it cannot decode as surrogates. The JVM would garble them.
            if re.search("[\udc80-\udcff]", given):
                raise RuntimeError(f"The value of {name} is not UTF-8.")
            program_options += [name, given]
    return submit_options, program_options


def _conf_directory() -> Path:
    return Path(os.environ.get("SPARK_CONF_DIR") or spark_home() / "conf")


def _environment() -> dict[str, str]:
    environment = dict(os.environ, SPARK_HOME=str(spark_home()))
    environment.setdefault("PYSPARK_PYTHON", sys.executable)
    # Python reads the C locale as UTF-8, but the JVM would read its arguments as ASCII.
    if sys.getfilesystemencoding() == "utf-8" and not _has_utf8_locale():
        environment["LC_ALL"] = "C.UTF-8"
    java_options = ["-Dfile.encoding=UTF-8"]
    if not (_conf_directory() / "log4j2.properties").exists():
        quiet = Path(__file__).resolve().with_name("log4j2.properties")
        java_options.append(f"-Dlog4j.configurationFile={quiet.as_uri()}")
    own_options = environment.get("SPARK_SUBMIT_OPTS", "")
    environment["SPARK_SUBMIT_OPTS"] = f"{shlex.join(java_options)} {own_options}"
    return environment


def _has_utf8_locale() -> bool:
    """As the JVM sees it, which falls back to C if any category names a missing locale."""
    try:
        locale.setlocale(locale.LC_ALL, "")
    except locale.Error:
        return False
    return locale.nl_langinfo(locale.CODESET) == "UTF-8"


def _check_java() -> None:
    needed = 11 if installed_versions()[0].startswith("3.") else 17
    advice = (
        "Install Java 17, for example with `apt install openjdk-17-jre-headless` or "
        "`conda install -c conda-forge openjdk=17`, and put it on the PATH or in JAVA_HOME."
    )
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=f"{home}/bin" if home else None)
    if not java:
        where = f"in JAVA_HOME ({home})" if home else "on the PATH"
        raise RuntimeError(f"Spark needs Java, and there is none {where}. {advice}")
    banner = subprocess.run([java, "-version"], capture_output=True, text=True, check=False).stderr
    version = re.search(r'version "([^"]+)"', banner)
    if version and java_major(version[1]) < needed:
        raise RuntimeError(
            f"Java {needed} or newer is needed, but {java} is {version[1]}. {advice}"
        )
