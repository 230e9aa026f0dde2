"""Every function, with its arguments given in every way, stands wherever Spark's own can."""

import inspect

import pytest
from support import IS_SPARK_4, settings
from test_sql_files import REAL_COLUMNS

from pyspark_ext import functions

needs_spark_4 = pytest.mark.skipif(not IS_SPARK_4, reason="collations need Spark 4")

GERMAN = "map('ü', 'ue')"
VALUES = {"rules": "de", "form": "NFD", "separator": "_", "charset": "cp1252"}
OTHER_WAYS = {
    "rules": [
        GERMAN,
        "map_concat(map('ü', 'ue'), map('ö', 'oe'))",
        "transform_values(map('ü', 'u'), (key, value) -> concat(value, 'e'))",
        "from_json('{\"ü\": \"ue\"}', 'map<string, string>')",
    ],
    "form": ["form"],
    "charset": [],
    "separator": ["separator"],
}


def ways_to_give(parameter):
    """SQL for the parameter's value in VALUES. The first is a plain literal."""
    text = f"'{VALUES[parameter]}'"
    ways = [
        text,
        f":{parameter}",
        f"nvl(NULL, {text})",
        f"nullif({text}, '')",
        f"left(concat({text}, 'x'), length({text}))",
        f"if(current_database() = '', NULL, {text})",
        f"(SELECT {text})",
    ]
    in_spark_4 = [f"{parameter}_variable", f"{text} COLLATE UNICODE"] if IS_SPARK_4 else []
    return ways + OTHER_WAYS[parameter] + in_spark_4


def parameters_of(name):
    return list(inspect.signature(getattr(functions, name)).parameters)


TEXT_FUNCTIONS = [name for name in functions.__all__ if parameters_of(name)]
NAMED = [
    (name, parameter, way)
    for name in TEXT_FUNCTIONS
    for parameter in parameters_of(name)[1:]
    for way in ways_to_give(parameter)
]


def named_call(name, parameter, way):
    return f"{name}(@, {parameter} => {way})"


def calls(named):
    """SQL with @ for the text."""
    shortest = [f"{name}(@)" for name in TEXT_FUNCTIONS]
    positional = [
        f"{name}({', '.join(['@', *(repr(VALUES[p]) for p in parameters_of(name)[1:])])})"
        for name in TEXT_FUNCTIONS
    ]
    nested = [f"unaccent_nested(array(@), {GERMAN})[0]", "unaccent_nested(named_struct('a', @)).a"]
    every = dict.fromkeys([*shortest, *positional, *nested, *(named_call(*n) for n in named)])
    return list(map(as_text, every))


def as_text(call):
    if call.startswith("is_"):
        return f"if({call}, @, NULL)"
    return f"get({call}, 0)" if call.startswith("text_findings") else call


# The ways are the same code for every function, so the quick run tries each on one function.
EACH_WAY_ONCE = list(
    {(parameter, way): (n, parameter, way) for n, parameter, way in NAMED}.values()
)
EXTENTS = [
    pytest.param(calls(EACH_WAY_ONCE), id="quick"),
    pytest.param(calls(NAMED), id="all", marks=pytest.mark.matrix),
]

# In a shape, <…> is written once for each call, with # for the call.
SHAPES = {
    "compared": "SELECT <# = 'MULLER'>, <contains('MULLER GMBH', #)> FROM words",
    "in a list": "SELECT <# IN ('MULLER', 'x')> FROM words",
    "merged": "SELECT <concat(coalesce(#, 'x'), '!')> FROM words",
    "in a branch": "SELECT <CASE WHEN id = 1 THEN # ELSE 'x' END> FROM words",
    "filtered": "SELECT id FROM words WHERE true IN (<# = 'MULLER'>)",
    "grouped": "SELECT count(*) FROM words GROUP BY <#> ORDER BY <#>",
    "aggregated": "SELECT <max(#) = 'MULLER'> FROM words",
    "partitioned": "SELECT id, count(*) OVER (PARTITION BY <#>) FROM words",
    "joined": "SELECT id FROM words JOIN (SELECT upper(s) AS k FROM words) ON array(<#>)[id] = k",
    "in a subquery": "SELECT (SELECT max(id) FROM words WHERE greatest(<#>) != 'MULLER')",
    "united": "SELECT <#> FROM words UNION ALL SELECT <s> FROM words",
    "in a lambda": "SELECT transform(array(1), n -> array(<# = 'MULLER'>)) FROM words",
}


def query(shape, texts):
    head, *parts = shape.split("<")
    for part in parts:
        repeated, rest = part.split(">", 1)
        head += ", ".join(repeated.replace("#", text) for text in texts) + rest
    return head


def outcome(spark, statement):
    df = spark.sql(statement, args=VALUES)
    return [field.dataType for field in df.schema], sorted(map(repr, map(tuple, df.collect())))


@pytest.fixture(scope="module", autouse=True)
def variables(spark):
    names = VALUES if IS_SPARK_4 else {}
    for name, value in names.items():
        spark.sql(f"DECLARE {name}_variable = '{value}'")
    with settings(spark, REAL_COLUMNS):
        yield
    for name in names:
        spark.sql(f"DROP TEMPORARY VARIABLE {name}_variable")


def create_words(spark, rows, collation=""):
    spark.sql(
        f"""CREATE OR REPLACE TEMPORARY VIEW words AS
        SELECT id, s {collation} AS s, form, separator
        FROM VALUES {", ".join(f"({n}, {s}, 'NFD', '_')" for n, s in enumerate(rows))}
        AS t(id, s, form, separator)"""
    )


# Each function changes one of the first two. The third is what some make of the second.
ROWS = ["'Ło\u0301dź SÃ£o &amp;\u200b'", "'mu\u0308ller'", "'muller'", "NULL"]


@pytest.fixture(scope="module")
def results(spark):
    """By call: its result for each of ROWS, in a plain projection."""
    create_words(spark, ROWS)
    ours = [call.replace("@", "s") for call in calls(NAMED)]
    rows = spark.sql(f"SELECT s, {', '.join(ours)} FROM words ORDER BY id", args=VALUES).collect()
    given, *columns = zip(*rows)
    assert given not in columns
    return dict(zip(ours, columns))


def stand_in(values):
    """One of Spark's own functions of s, with s's collation, that gives these values."""
    texts = ", ".join("NULL" if v is None else f"X'{v.encode().hex()}'" for v in values)
    return f"concat(left(s, 0), string(array({texts})[id]))"


@pytest.mark.parametrize("every_call", EXTENTS)
@pytest.mark.parametrize(
    "collation",
    [
        # Where there are collations, they are the harder case.
        pytest.param("", id="plain", marks=[pytest.mark.matrix] if IS_SPARK_4 else []),
        pytest.param("COLLATE UTF8_LCASE", id="collated", marks=needs_spark_4),
    ],
)
@pytest.mark.parametrize("shape", SHAPES)
def test_it_stands_where_sparks_own_can(spark, results, shape, collation, every_call):
    create_words(spark, ROWS, collation)
    ours = [call.replace("@", "s") for call in every_call]
    if shape == "in a lambda":
        # Spark allows no subquery there.
        ours = [call for call in ours if "SELECT" not in call]
    theirs = [stand_in(results[call]) for call in ours]
    expected = outcome(spark, query(SHAPES[shape], theirs))
    assert outcome(spark, query(SHAPES[shape], ours)) == expected


@needs_spark_4
@pytest.mark.parametrize("every_call", EXTENTS)
def test_the_collation_is_as_strong_as_that_of_the_text(spark, every_call):
    """An explicit collation beats a column's, which beats a literal's."""
    create_words(spark, ["'muller'"], "COLLATE UTF8_LCASE")
    for text in ["s COLLATE UNICODE", "'muller'"]:
        ours = [call.replace("@", text) for call in every_call]
        shape = "SELECT <concat(#, s)> FROM words"
        expected = spark.sql(query(shape, [f"lower({text})"])).schema[0].dataType
        assert {f.dataType for f in spark.sql(query(shape, ours), args=VALUES).schema} == {expected}


def test_every_way_gives_the_same_argument(spark):
    create_words(spark, ["'Müller ü'"])
    columns = [named_call(*named).replace("@", "s") for named in NAMED]
    row = spark.sql(f"SELECT {', '.join(columns)} FROM words", args=VALUES).first()
    results = {}
    for (name, parameter, _), result in zip(NAMED, row):
        results.setdefault((name, parameter), set()).add(result)
    assert all(len(distinct) == 1 for distinct in results.values()), results
    assert results["unaccent", "rules"] == {"Mueller ue"}
    assert results["is_normalized", "form"] == {False}
    assert results["slugify", "separator"] == {"muller_u"}


@needs_spark_4
def test_a_default_collation_reaches_them_after_any_other_query(spark):
    create_words(spark, ["'muller'"], "COLLATE UNICODE")
    compared = [f"{call} = 'MULLER'" for call in calls([]) if "findings" not in call]
    assert spark.sql(f"SELECT {', '.join(compared).replace('@', 's')} FROM words").columns
    versions = [
        f"concat({name}(), 'a') LIKE '%A'" for name in functions.__all__ if "version" in name
    ]
    columns = ", ".join(compared + versions).replace("@", "'muller'")
    spark.sql(f"CREATE VIEW lcase DEFAULT COLLATION UTF8_LCASE AS SELECT array({columns}) AS r")
    try:
        assert set(spark.table("lcase").first().r) == {True}
    finally:
        spark.sql("DROP VIEW lcase")
