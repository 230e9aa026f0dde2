"""Keeps Spark's programs in this process.

In cluster mode a server would start on a worker, beyond the reach of the settings that hold it to
loopback. Spark refuses that mode by the name of the main class, and so not for ours.
"""

from __future__ import annotations

import os
import re
from pathlib import Path

_KEY = "spark.submit.deployMode"
_SETTING = re.compile(rf"^[ \t]*{re.escape(_KEY)}[ \t=:]+(\w+)", re.MULTILINE)


def in_client_mode(options: list[str], conf_directory: Path) -> list[str]:
    """The options for spark-submit, unless they or Spark's defaults ask for cluster mode."""
    if _requested_mode(options, conf_directory) == "cluster":
        raise RuntimeError(
            "Cluster deploy mode is not supported: the shell and the server run in this process. "
            "Pass --deploy-mode client."
        )
    # The last such option wins over all else, also over what is not read here, as spark-env.sh.
    return [*options, "--deploy-mode", "client"]


def _requested_mode(options: list[str], conf_directory: Path) -> str:
    """Each list here is in spark-submit's order of precedence, lowest first."""
    files = [Path(name) for name in _values(options, "--properties-file")[-1:]]
    if not files or "--load-spark-defaults" in options:
        files.insert(0, conf_directory / "spark-defaults.conf")
    files += map(Path, _values(options, "--extra-properties-file"))
    settings = [file.read_text("latin-1") for file in files if file.is_file()]
    settings += _values(options, "--conf", "-c")
    modes = [os.environ.get("DEPLOY_MODE", "client"), *_SETTING.findall("\n".join(settings))]
    return [*modes, *_values(options, "--deploy-mode")][-1]


def _values(options: list[str], *names: str) -> list[str]:
    """What follows each `--name` or `--name=`."""
    values = []
    for option, following in zip(options, [*options[1:], ""]):
        name, equals, value = option.partition("=")
        if name in names:
            values.append(value if equals else following)
    return values
