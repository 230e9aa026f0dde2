"""Runs the benchmark, and writes each part's table to benchmarks/work/HALF/PART.md."""

from __future__ import annotations

import argparse
import time
from collections.abc import Callable

from benchmarks import (
    charsets,
    dictionaries,
    interfaces,
    jobs,
    kernel,
    limits,
    mojibake,
    own_costs,
    report,
    romanization,
    wide,
)
from benchmarks.harness import in_new_process
from benchmarks.workloads import HALVES, WORK, WORKLOADS

Options = argparse.Namespace


def _jobs(options: Options) -> str:
    return report.jobs(
        {
            source: in_new_process(jobs.against_no_function, source, options.text, options.rounds)
            for source in jobs.SOURCES
        }
    )


def _dictionaries(options: Options) -> str:
    return report.on_and_off(
        {
            file: in_new_process(dictionaries.on_and_off, file, options.text, options.rounds)
            for file in dictionaries.FILES
        }
    )


def _wide(options: Options) -> str:
    ratios = {
        title: in_new_process(wide.against_no_function, title, options.text, options.rounds)
        for title in wide.TABLES
    }
    return report.jobs({"`unaccent_columns`": ratios})


def _rivals(options: Options) -> str:
    measured = {
        source: in_new_process(jobs.against_rivals, source, options.text, options.rounds)
        for source in list(jobs.SOURCES)[:1]
    }
    report.draw_chart(measured, WORK / options.text / "chart.png")
    return report.rivals(measured)


def _scripts(options: Options) -> str:
    return report.scripts(
        {
            name: in_new_process(own_costs.of_unaccent, name, options.text, options.rounds)
            for name in options.workloads
        }
    )


def _interfaces(options: Options) -> str:
    return report.figures(
        interfaces.start_up()
        | in_new_process(interfaces.interfaces, options.text)
        | in_new_process(interfaces.many_rules)
        | in_new_process(interfaces.growth, options.text)
    )


DEFAULT_PARTS: dict[str, Callable[[Options], str]] = {
    "jobs": _jobs,
    "dictionaries": _dictionaries,
    "wide": _wide,
    "rivals": _rivals,
    "scripts": _scripts,
    "functions": lambda options: report.functions(
        in_new_process(own_costs.of_other_functions, options.text, options.rounds)
    ),
    "romanization": lambda _: in_new_process(romanization.measure),
    "charsets": lambda options: in_new_process(charsets.report, options.text),
    "mojibake": lambda options: in_new_process(mojibake.report, options.text),
}
PARTS: dict[str, Callable[[Options], str]] = DEFAULT_PARTS | {
    "interfaces": _interfaces,
    "limits": lambda _: report.figures(
        in_new_process(limits.hostile_rows) | in_new_process(limits.memory)
    ),
    "kernel": lambda options: report.kernel(kernel.measure(options.workloads, options.text)),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(DEFAULT_PARTS))
    parser.add_argument("--workloads", nargs="+", choices=WORKLOADS, default=list(WORKLOADS))
    parser.add_argument("--text", choices=HALVES, default="held-out", help="tune on the other half")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()

    folder = WORK / options.text
    folder.mkdir(parents=True, exist_ok=True)
    kernel.sbt("benchmarks/stageRivals")
    for part in options.parts:
        start = time.monotonic()
        table = PARTS[part](options)
        (folder / f"{part}.md").write_text(table + "\n", "utf-8")
        print(f"## {part} ({time.monotonic() - start:.0f} s)\n\n{table}\n", flush=True)


if __name__ == "__main__":
    main()
