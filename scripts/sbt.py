"""Runs sbt in this checkout: the one on the PATH, else a pinned launcher. `sbt.py COMMAND...`."""

from __future__ import annotations

import base64
import hashlib
import http.client
import os
import re
import shlex
import shutil
import subprocess
import sys
import urllib.parse
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LAUNCHER = "org/scala-sbt/sbt-launch/1.13.0/sbt-launch-1.13.0.jar"
LAUNCHER_SHA256 = "18d4a733eae2f70fd4d71a46e9da21d2eb7c9bf6ee85a67be9a9800e7c01403e"
MAVEN_CENTRAL = "https://repo1.maven.org/maven2"


def run(*commands: str) -> int:
    """Return sbt's exit status."""
    options = ["-Dsbt.supershell=false", "-Dsbt.server.autostart=false", *_proxy_options()]
    sbt = shutil.which("sbt")
    if sbt:
        command = [sbt, *options]
    else:
        own_options = " ".join(os.environ.get(name, "") for name in ("JAVA_OPTS", "SBT_OPTS"))
        command = [_java(), "-Xss4m", "-Xmx2g", "-Dfile.encoding=UTF-8", *options]
        command += [*shlex.split(own_options), "-jar", str(_launcher())]
    return subprocess.call([*command, *commands], cwd=ROOT, stdin=subprocess.DEVNULL)


def _java() -> str:
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=f"{home}/bin" if home else None)
    if not java:
        sys.exit("Building spark-unaccent needs a JDK, 17 or newer, on the PATH or in JAVA_HOME.")
    return java


def _proxy_options() -> list[str]:
    """The JVM ignores https_proxy and no_proxy."""
    proxies = urllib.request.getproxies()
    proxy = urllib.parse.urlsplit(proxies.get("https", ""))
    if not proxy.hostname:
        return []
    direct = [re.sub(r"^\.", "*.", host.strip()) for host in proxies.get("no", "").split(",")]
    return [
        f"-Dhttps.proxyHost={proxy.hostname}",
        f"-Dhttps.proxyPort={proxy.port or 80}",
        f"-Dhttp.nonProxyHosts={'|'.join(direct)}",
    ]


def repositories() -> list[str]:
    """The Maven mirrors that sbt or Coursier are set to use, then Maven Central."""
    named = re.search(r"-Dsbt\.repository\.config=(\S+)", os.environ.get("SBT_OPTS", ""))
    config = Path(named[1]) if named else Path.home() / ".sbt" / "repositories"
    settings = [os.environ.get(name, "") for name in ("SBT_LAUNCH_REPO", "COURSIER_REPOSITORIES")]
    if config.is_file():
        settings.append(re.sub(r"(?m)^\s*#.*", "", config.read_text("utf-8")))
    mirrors = re.findall(r"(?:https?|file)://[^\s,|]+", " ".join(settings))
    return [*(url.rstrip("/") for url in mirrors), MAVEN_CENTRAL]


def _launcher() -> Path:
    path = ROOT / "target" / Path(LAUNCHER).name
    content = path.read_bytes() if path.exists() else _download_launcher()
    if hashlib.sha256(content).hexdigest() != LAUNCHER_SHA256:
        path.unlink(missing_ok=True)
        sys.exit(f"{path.name} does not have the pinned SHA-256, so it was not run.")
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
    return path


def _download_launcher() -> bytes:
    failures = []
    for repository in repositories():
        try:
            request = _request(f"{repository}/{LAUNCHER}")
            with urllib.request.urlopen(request, timeout=60) as response:
                return bytes(response.read())
        except OSError as error:
            failures.append(f"{urllib.parse.urlsplit(repository).hostname}: {error}")
        except (ValueError, http.client.InvalidURL):
            # Their messages quote the URL, which may hold a password.
            failures.append("A mirror's URL is malformed. Percent-encode any password in it.")
    sys.exit("Could not download sbt. Install it, or set SBT_LAUNCH_REPO.\n" + "\n".join(failures))


def _request(url: str) -> urllib.request.Request:
    """urllib would take `user:password@` for a part of the host's name."""
    parts = urllib.parse.urlsplit(url)
    credentials, _, host = parts.netloc.rpartition("@")
    request = urllib.request.Request(parts._replace(netloc=host).geturl())
    if credentials:
        token = base64.b64encode(urllib.parse.unquote_to_bytes(credentials)).decode()
        request.add_unredirected_header("Authorization", f"Basic {token}")
    return request


if __name__ == "__main__":
    sys.exit(run(*sys.argv[1:]))
