"""Runs the examples in the README and the manual."""

import re

import pytest
from support import ROOT, run_script

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("sql")
def test_sql_examples(spark, page):
    for line in "".join(blocks(page, "sql")).splitlines():
        query, expected = re.fullmatch(r"(.*);\s+-- (.*)", line).groups()
        assert spark.sql(f"SELECT string(({query}))").first()[0] == expected


@pages_with("python")
def test_python_examples(page, tmp_path):
    """Each `print` is followed by a comment with what it prints."""
    source = "\n".join(blocks(page, "python"))
    expected = re.findall(r"^print\(.*\)  # (.*)", source, re.MULTILINE)
    assert expected
    if "SparkSession.builder" not in source:
        source = "spark = SparkSession.builder.getOrCreate()\n" + source
    assert run_script(source, tmp_path) == expected


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall("^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
