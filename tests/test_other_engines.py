"""Checks docs/other-engines.md against PostgreSQL and DuckDB."""

import os
import re
import shutil
import unicodedata

import pytest
from support import ROOT, run

CHARACTERS = [chr(code) for code in [*range(0xA0, 0xD800), *range(0xE000, 0x20000)]]


@pytest.fixture(scope="module")
def ours(spark):
    def unaccent(texts):
        return spark.sql("SELECT unaccent(:s)", args={"s": "\n".join(texts)}).first()[0].split("\n")

    return unaccent


@pytest.fixture(scope="module")
def duckdb():
    engine = pytest.importorskip("duckdb")
    query = "SELECT strip_accents(?)"
    return lambda texts: engine.execute(query, ["\n".join(texts)]).fetchone()[0].split("\n")


@pytest.fixture(scope="module")
def postgresql():
    """A real server's code in single-user mode, which opens no socket."""
    programs = os.environ.get("POSTGRESQL_BIN")
    if not programs:
        pytest.skip("set POSTGRESQL_BIN to the folder that has initdb and postgres")
    # It refuses to run as root, and pytest's own folders are closed to other users.
    as_user = ["runuser", "-u", "nobody", "--"] if os.geteuid() == 0 else []
    folder = run([*as_user, "mktemp", "-d"], "/").stdout.strip()

    def unaccent(texts):
        text = "\n".join(texts).encode().hex()
        result = f"encode(convert_to(unaccent(convert_from('\\x{text}', 'UTF8')), 'UTF8'), 'hex')"
        script = f"CREATE EXTENSION IF NOT EXISTS unaccent\nSELECT {result} AS r\n"
        command = [*as_user, f"{programs}/postgres", "--single", "-D", folder, "postgres"]
        output = run(command, "/", stdin=script).stdout
        return bytes.fromhex(re.search(r'r = "(\w+)"', output)[1]).decode().split("\n")

    run([*as_user, f"{programs}/initdb", "--no-sync", "--locale=C", "-E", "UTF8", folder], "/")
    yield unaccent
    shutil.rmtree(folder)


def is_latin_letter(character):
    has_no_odd_form = not re.match("<(?!compat)", unicodedata.decomposition(character))
    is_cased = unicodedata.category(character) in ("Lu", "Ll", "Lt")
    return is_cased and has_no_odd_form and unicodedata.name(character).startswith("LATIN")


@pytest.mark.parametrize("engine", ["postgresql", "duckdb"])
def test_latin_letters_that_they_make_ascii_agree(request, ours, engine):
    letters = [character for character in CHARACTERS if is_latin_letter(character)]
    pairs = zip(letters, request.getfixturevalue(engine)(letters), ours(letters))
    compared = [(c, theirs, mine) for c, theirs, mine in pairs if re.fullmatch("[A-Za-z]+", theirs)]
    assert len(compared) > 450
    assert [entry for entry in compared if entry[1] != entry[2]] == []


@pytest.mark.parametrize(("engine", "column"), [("ours", 1), ("postgresql", 2), ("duckdb", 3)])
def test_the_documented_differences(request, engine, column):
    page = (ROOT / "docs" / "other-engines.md").read_text("utf-8")
    rows = [re.findall("`(.*?)`", line) for line in page.splitlines() if line.startswith("| `")]
    assert len(rows) > 5
    assert request.getfixturevalue(engine)([row[0] for row in rows]) == [
        row[column] for row in rows
    ]
