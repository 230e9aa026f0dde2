"""`spark-unaccent thrift-server`."""

from __future__ import annotations

import os
import signal
import socket
import subprocess
import time

from pyspark_ext.cli import submit
from pyspark_ext.cli.run_directory import run_directory


def run_thrift_server(host: str, port: int, arguments: list[str]) -> int:
    port = _free_port(host, port)
    environment = {
        # These two win over every other way of setting the address.
        "HIVE_SERVER2_THRIFT_BIND_HOST": host,
        "HIVE_SERVER2_THRIFT_PORT": str(port),
        # Spark's UI, its RPC port and its block manager.
        "SPARK_LOCAL_IP": os.environ.get("SPARK_LOCAL_IP", "127.0.0.1"),
    }
    # The HTTP transport would listen on another port, and on every interface.
    arguments = [*arguments, "--hiveconf", "hive.server2.transport.mode=binary"]
    was_stopped = False

    with run_directory() as directory:
        server = submit.start("HiveThriftServer2", arguments, directory, environment)

        def stop(*_: object) -> None:
            nonlocal was_stopped
            was_stopped = True
            server.terminate()

        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, stop)
        if _wait_until_listening(server, host, port):
            print(f"jdbc:hive2://{f'[{host}]' if ':' in host else host}:{port}", flush=True)
        status = server.wait()

    if not was_stopped:
        raise RuntimeError(f"The Thrift server stopped by itself, with status {status}.")
    return 0


def _free_port(host: str, port: int) -> int:
    """Fails at once if the port is taken, where Spark would take a while. Port 0 picks one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        raise RuntimeError(
            f"Cannot listen on port {port} of {host}: {error.strerror}. "
            "Choose another with --port or --host."
        ) from error


def _wait_until_listening(server: subprocess.Popen[bytes], host: str, port: int) -> bool:
    while server.poll() is None:
        try:
            socket.create_connection((host, port), timeout=1).close()
            return True
        except OSError:
            time.sleep(0.2)
    return False
