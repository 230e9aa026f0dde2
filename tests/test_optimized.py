"""The kernel as users run it: compiled by C2, with no bounds checks. Other tests use C1."""

from support import run_script


def test_hot_generated_code_agrees_with_the_plain_rules(tmp_path):
    run_script(
        """
        import random, subprocess
        spark = pyspark_ext.configure(SparkSession.builder.master("local[1]")).getOrCreate()
        words = "plain ASCII-text Łódź Straße cre\\u0300me Việt Αθήνα "
        words += "Йошка́р كِتَاب 한글 がっこう ﬁ² 😀"
        seeded = random.Random(1)
        texts = ["a " + " ".join(seeded.choices(words.split(), k=n % 12)) for n in range(300)]
        methods = {"unaccent": "unaccent", "search_key": "searchKey", "slugify": "slugify"}
        strings = spark._jvm.sparkunaccent.Strings

        def pick(values):
            joined = "|".join(values).encode().hex()
            return f"split(string(X'{joined}'), '[|]')[int(id % {len(texts)})]"

        agree = [
            f"count_if({name}({pick(texts)}) = {pick(map(getattr(strings, method), texts))})"
            for name, method in methods.items()
        ]
        rows = 400_000
        assert tuple(spark.range(rows).selectExpr(agree).first()) == (rows,) * len(agree)

        jcmd = spark._jvm.System.getProperty("java.home") + "/bin/jcmd"
        pid = str(spark.sparkContext._gateway.proc.pid)
        compiled = subprocess.check_output([jcmd, pid, "Compiler.codelist"], text=True)
        # Each line has an id, the tier, a state and the method. C2 is tier 4.
        by_c2 = " ".join(line for line in compiled.splitlines() if line.split()[1:2] == ["4"])
        for method in ("PieceWriter.write(", "Letters$.write(", "Splicer.write(", "WordJoiner."):
            assert method in by_c2, method
        """,
        tmp_path,
        SPARK_SUBMIT_OPTS=None,
    )
