"""Spark Connect, against real servers. Clients run in a process of their own."""

import os
import re
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from support import (
    CLUSTER,
    HAS_FUNCTION_NAMESPACES,
    ROOT,
    VERSION,
    background,
    changed_jar,
    free_port,
    run,
    run_script,
    spark_program,
    wait_for_port,
)
from test_docs import blocks, python_of

from pyspark_ext import jar_path
from pyspark_ext.installation import EXTENSION_CLASS, spark_home

pytestmark = pytest.mark.skipif(
    not any(spark_home().glob("jars/spark-connect_*.jar")),
    reason="this Spark has no Connect server among its jars",
)

# A Python that has pyspark-client in place of pyspark, if there is one.
CLIENT = os.environ.get("CONNECT_CLIENT_PYTHON", sys.executable)
CLIENT_VARIABLES = {"PYTHONPATH": ROOT, "SPARK_HOME": None}
OTHER_RELEASE = "9" + VERSION[1:]

GATE = """
import org.sparkproject.connect.grpc.*;

/** Refuses the kind of request that a client names, as in sc://host/;refuse=Config. */
public class Gate implements ServerInterceptor {
  public <Q, A> ServerCall.Listener<Q> interceptCall(
      ServerCall<Q, A> call, Metadata headers, ServerCallHandler<Q, A> next) {
    String refused = headers.get(Metadata.Key.of("refuse", Metadata.ASCII_STRING_MARSHALLER));
    if (!call.getMethodDescriptor().getBareMethodName().equals(refused)) {
      return next.startCall(call, headers);
    }
    call.close(Status.PERMISSION_DENIED.withDescription("Not on this server"), new Metadata());
    return new ServerCall.Listener<Q>() {};
  }
}
"""


@contextmanager
def connect_server(folder, *options):
    port = free_port()
    command = [spark_program("spark-submit"), *options, "--conf", "spark.log.level=ERROR"]
    command += ["--conf", "spark.connect.grpc.binding.address=127.0.0.1"]
    command += ["--conf", f"spark.connect.grpc.binding.port={port}"]
    command += ["--class", "org.apache.spark.sql.connect.service.SparkConnectServer"]
    with background([*command, "spark-internal"], folder) as server:
        wait_for_port(server, port)
        server.url = f"sc://127.0.0.1:{port}"
        yield server


@pytest.fixture(scope="module")
def gate(compile_java):
    return compile_java("Gate", GATE)


@pytest.fixture(scope="module")
def plain_server(request, tmp_path_factory, gate):
    """It was started without our jar."""
    master = CLUSTER if request.config.getoption("--matrix") else "local[2]"
    options = ["--master", master, "--jars", gate]
    options += ["--conf", "spark.connect.grpc.interceptor.classes=Gate"]
    with connect_server(tmp_path_factory.mktemp("connect"), *options) as server:
        yield server


def run_client(server, source, folder):
    """In `source`, `connect()` opens a session, and `with_jar(jar)` registers that jar in one."""
    prelude = f"""
        import atexit
        from unittest.mock import patch
        url = {server.url!r}

        def connect(options=""):
            session = SparkSession.builder.remote(f"{{url}}/;{{options}}".rstrip("/;")).create()
            # PySpark can hang if it must close a session while Python shuts down.
            atexit.register(session.stop)
            return session

        def with_jar(jar):
            with patch("pyspark_ext._connect.jar_path", return_value=jar):
                return pyspark_ext.register(connect())
        """
    return run_script(prelude + source, folder, [CLIENT], **CLIENT_VARIABLES)


def test_the_python_api(request, plain_server, tmp_path):
    suites = ["functions", "dataframes"]
    if request.config.getoption("--matrix"):
        suites += ["reported_cases", "ml", "audit", "clean_names", "repair"]
    command = [CLIENT, "-m", "pytest", "-q", *(ROOT / f"tests/test_{name}.py" for name in suites)]
    result = run(command, tmp_path, SPARK_REMOTE=plain_server.url, **CLIENT_VARIABLES)
    assert " passed" in result.stdout


def test_each_session_has_its_own_jar_or_none(plain_server, tmp_path):
    other = changed_jar(tmp_path / "a #%41 b" / Path(jar_path()).name, VERSION, OTHER_RELEASE)
    source = f"""
        earlier = connect()
        assert earlier.sql("SELECT 1").first()[0] == 1
        ours = pyspark_ext.configure(SparkSession.builder.remote(url)).create()
        atexit.register(ours.stop)
        with pytest.warns(match="has spark-unaccent {OTHER_RELEASE}, .* this client's {VERSION}"):
            theirs = with_jar({str(other)!r})
        with patch.object(ours, "addArtifacts", side_effect=AssertionError("sent again")):
            assert pyspark_ext.register(ours) is ours
        assert value(theirs, "unaccent(s) || unaccent_version()") == "Lodz0{OTHER_RELEASE}"
        theirs.stop()
        assert value(ours, "unaccent(s) || unaccent_version()") == "Lodz0{VERSION}"
        plan = ours.sql("EXPLAIN SELECT unaccent(id) FROM range(1)").first()[0]
        assert "*(1) Project [unaccent(" in plan

        listed = ours.sql("SHOW USER FUNCTIONS IN unaccent").collect()
        expected = {{f"unaccent.{{name}}" for name in pyspark_ext.functions.__all__}}
        assert expected <= {{row[0] for row in listed}}
        with pytest.raises(Exception, match="Call slugify without the name of the catalog"):
            ours.sql("SELECT unaccent.slugify('é')")

        create_view = "CREATE VIEW lasting AS SELECT unaccent('é') AS e"
        if {HAS_FUNCTION_NAMESPACES}:
            ours.sql(create_view)
            assert ours.table("lasting").first().e == "e"
        else:
            with pytest.raises(Exception, match="persistent object .* temporary object `unaccent`"):
                ours.sql(create_view)

        for bystander in (earlier, connect()):
            assert not bystander.catalog.functionExists("unaccent")
            assert bystander.conf.get("spark.sql.catalog.unaccent", None) is None
            with pytest.raises(Exception, match="sparkunaccent.Strings not found"):
                bystander.sql("SELECT reflect('sparkunaccent.Strings', 'unaccent', 'é')")
        """
    run_client(plain_server, source, tmp_path)


@pytest.mark.matrix
def test_code_that_the_driver_runs_while_class_loaders_change(plain_server, tmp_path):
    """Each added jar gives a session a new loader, and a pooled thread keeps its first one."""
    other = changed_jar(tmp_path / "unrelated.jar", without="sparkunaccent")
    source = f"""
        rows = "SELECT 'É' || id AS s, IF(id < 0, 'NFC', 'NFD') AS form FROM range(3)"
        key = "slugify(normalize_unicode(s, form), form)"
        top = f"SELECT s FROM ({{rows}}) ORDER BY {{key}} DESC LIMIT 1"
        join = f"SELECT /*+ BROADCAST(b) */ count(*) FROM ({{rows}}) a JOIN ({{rows}}) b "
        join += "ON unaccent(a.s) = unaccent(b.s)"
        for spark in [pyspark_ext.register(connect()) for _ in range(2)]:
            spark.conf.set("spark.sql.codegen.fallback", False)
            spark.conf.set("spark.sql.codegen.factoryMode", "CODEGEN_ONLY")
            assert [spark.sql(query).first()[0] for query in (top, join)] == ["É2", 3]
            spark.addArtifacts({str(other)!r})
            assert [spark.sql(query).first()[0] for query in (top, join)] == ["É2", 3]
        """
    run_client(plain_server, source, tmp_path)


def test_a_refusal_or_a_wrong_jar_says_what_to_ask_for(plain_server, tmp_path):
    right = Path(jar_path()).name
    source = rf"""
        advice = r"\nAsk the server's owner .*\n.*{right}\n.*extensions={EXTENSION_CLASS}$"
        for request, step in [("AddArtifacts", "take the jar"), ("Config", "set spark.sql")]:
            with pytest.raises(RuntimeError, match=f"not {{step}}.*: Not on this server{{advice}}"):
                pyspark_ext.register(connect(f"refuse={{request}}"))
        for scala in ("2.12", "2.13"):
            with pytest.raises(RuntimeError, match="is the wrong jar for .* Use {right}"):
                with_jar(pyspark_ext.jar_path("3.5", scala))
        """
    run_client(plain_server, source, tmp_path)


@pytest.mark.matrix
def test_the_examples_in_the_readme(plain_server, tmp_path):
    source, expected = python_of(ROOT / "README.md")
    for line in "".join(blocks(ROOT / "README.md", "sql")).splitlines():
        query, result = re.split(r";\s+-- ", line)
        source += f"print(spark.sql({f'SELECT string(({query}))'!r}).first()[0])\n"
        expected.append(result)
    variables = {"SPARK_REMOTE": plain_server.url, **CLIENT_VARIABLES}
    assert run_script(source, tmp_path, [CLIENT], **variables) == expected


@pytest.mark.matrix
@pytest.mark.skipif(sys.executable == CLIENT, reason="needs CONNECT_CLIENT_PYTHON, for its PyYAML")
def test_a_declarative_pipeline(plain_server, tmp_path):
    (tmp_path / "steps").mkdir()
    (tmp_path / "steps" / "set_up.py").write_text(
        "import pyspark.sql, pyspark_ext\npyspark_ext.register(pyspark.sql.SparkSession.active())"
    )
    (tmp_path / "steps" / "keys.sql").write_text(
        "CREATE MATERIALIZED VIEW keys AS SELECT search_key('É' || id) FROM range(1);", "utf-8"
    )
    spec = f"name: keys\nstorage: {tmp_path.as_uri()}\nlibraries: [glob: {{include: steps/**}}]\n"

    def run_pipeline(spec, check):
        (tmp_path / "spark-pipeline.yml").write_text(spec)
        command = [CLIENT, "-m", "pyspark.pipelines.cli", "run"]
        variables = {"SPARK_REMOTE": plain_server.url, **CLIENT_VARIABLES}
        return run(command, tmp_path, check=check, **variables)

    assert "under `configuration`" in run_pipeline(spec, check=False).stderr
    spec += "configuration: {spark.sql.catalog.unaccent: sparkunaccent.UnaccentCatalog}"
    run_pipeline(spec, check=True)
    assert run_client(plain_server, "print(connect().table('keys').first()[0])", tmp_path) == ["e0"]


@pytest.mark.matrix
def test_a_closed_session_lets_go_of_its_classes(tmp_path):
    """Spark keeps its newest generated classes, and `SimpleAnalyzer` one session's loader."""
    options = ["--master", CLUSTER, "--conf", "spark.sql.codegen.cache.maxEntries=1"]
    options += ["--driver-java-options", "-XX:SoftRefLRUPolicyMSPerMB=0"]
    with connect_server(tmp_path, *options) as server:
        source = f"""
        import subprocess

        def copies_on_the_driver():
            subprocess.run(["jcmd", "{server.pid}", "GC.run"], check=True)
            classes = subprocess.check_output(["jcmd", "{server.pid}", "VM.class_hierarchy"])
            return classes.count(b"sparkunaccent.UnaccentCatalog/")

        names = [name for name in pyspark_ext.functions.__all__ if not name.endswith("_version")]
        sessions = [pyspark_ext.register(connect()) for _ in range(3)]
        for spark in sessions:
            # The driver computes these, as they are constants.
            spark.sql("VALUES (" + ", ".join(f"{{name}}('é Ã©')" for name in names) + ")").collect()
        assert copies_on_the_driver() == 3
        for spark in sessions:
            spark.stop()
        assert value(connect(), "upper(s)") == "ŁÓDŹ0"
        assert copies_on_the_driver() <= 1
        """
        run_client(server, source, tmp_path)


@pytest.mark.matrix
def test_a_server_with_the_extension_is_sent_nothing(tmp_path, gate):
    options = ["--jars", f"{jar_path()},{gate}"]
    options += ["--conf", f"spark.sql.extensions={EXTENSION_CLASS}"]
    options += ["--conf", "spark.connect.grpc.interceptor.classes=Gate"]
    source = """
        spark = pyspark_ext.register(connect("refuse=AddArtifacts"))
        assert value(spark, "unaccent(s)") == "Lodz0"
        assert spark.conf.get("spark.sql.catalog.unaccent", None) is None
        """
    with connect_server(tmp_path, *options) as server:
        run_client(server, source, tmp_path)


@pytest.mark.matrix
def test_a_server_whose_jar_is_from_before_the_catalog(tmp_path):
    older = changed_jar(tmp_path / "older.jar", without="UnaccentCatalog")
    source = """
        with pytest.raises(RuntimeError, match="has an older spark-unaccent, .*older.jar, which"):
            pyspark_ext.register(connect())
        """
    with connect_server(tmp_path, "--jars", older) as server:
        run_client(server, source, tmp_path)
