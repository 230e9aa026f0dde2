"""`sparkunaccent.Strings` gives what the SQL functions give."""

import random

import pytest
from py4j.java_collections import JavaList
from py4j.protocol import Py4JJavaError
from pyspark.errors import IllegalArgumentException

from pyspark_ext import functions

ALPHABETS = [
    "aeoulnAUN  -'.12",
    "äÜßØæłİñ’´·°²¾\u0301\u0308\u00ad",
    "ЖжгиеёЯї'ьъ ΑυογΘμ",
    "っきょｶﾞー한\u1100\u1161कि\u093cأَـ😀®",
]
RULES = ["de", "UK", "sr-RS", {"’": "", "Ü": "Ui", "a": "á"}]


def camel_case(name):
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)


def plain(result):
    return list(result) if isinstance(result, JavaList) else result


@pytest.fixture(scope="module")
def strings(spark):
    return spark._jvm.sparkunaccent.Strings


@pytest.fixture(scope="module")
def texts():
    chance = random.Random(7)
    mixed = [
        "".join(chance.choices("".join(chance.sample(ALPHABETS, 2)), k=chance.randrange(30)))
        for _ in range(40)
    ]
    return [*mixed, "José / SÃ£o", "KrakĂłw", "&lt;Сat", "", None]


def test_every_function_but_the_nested_one_is_there(strings):
    methods = {method.getName() for method in strings._java_lang_class.getDeclaredMethods()}
    assert methods == {camel_case(name) for name in functions.__all__ if name != "unaccent_nested"}


def test_results_are_those_of_sql(spark, strings, texts):
    calls = [
        *((name, []) for name in functions.__all__ if not name.endswith(("_version", "_nested"))),
        ("fix_mojibake", ["windows-1250"]),
        *((name, ["nfkd"]) for name in ("normalize_unicode", "is_normalized")),
        *((name, [rules]) for name in ("unaccent", "search_key", "to_ascii") for rules in RULES),
        *((name, [joint]) for name in ("match_key", "slugify") for joint in ("", " → ")),
        *((name, ["_", rules]) for name in ("match_key", "slugify") for rules in RULES),
    ]
    columns = [getattr(functions, name)("s", *arguments) for name, arguments in calls]
    rows = spark.createDataFrame([(text,) for text in texts], "s string").select(columns).collect()
    for index, (name, arguments) in enumerate(calls):
        method = getattr(strings, camel_case(name))
        assert [row[index] for row in rows] == [
            plain(method(text, *arguments)) for text in texts
        ], name

    versions = spark.sql("SELECT unicode_version(), unaccent_version()").first()
    assert (strings.unicodeVersion(), strings.unaccentVersion()) == tuple(versions)


def test_a_null_argument_gives_null(strings):
    assert strings.slugify("é", None) is None
    assert strings.normalizeUnicode("é", None) is None
    assert strings.unaccent("é", None) is None


@pytest.mark.parametrize(
    ("rules", "message"),
    [("xx", "Unknown language code 'xx'"), ({"ab": ""}, "not one"), ({"é": None}, "has null")],
)
def test_wrong_rules(strings, rules, message):
    with pytest.raises((IllegalArgumentException, Py4JJavaError), match=message):
        strings.searchKey("é", rules)
