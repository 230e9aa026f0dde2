"""Runs the benchmark, and writes report.md and chart.png to benchmarks/work/HALF/."""

from __future__ import annotations

import argparse
import json
from collections.abc import Callable
from typing import Any

from benchmarks import interfaces, kernel, limits, queries, report
from benchmarks.harness import in_new_process
from benchmarks.workloads import HALVES, WORK, WORKLOADS


def _queries(options: argparse.Namespace) -> report.Measured:
    kernel.sbt("benchmarks/stageRivals")
    return {
        name: in_new_process(queries.measure, name, options.text, options.rounds)
        for name in options.workloads
    }


PARTS: dict[str, Callable[[argparse.Namespace], Any]] = {
    "queries": _queries,
    "kernel": lambda options: kernel.measure(options.workloads, options.text),
    "interfaces": lambda options: {
        **interfaces.start_up(),
        **in_new_process(interfaces.interfaces, options.text),
        **in_new_process(interfaces.layouts, options.text),
        **in_new_process(interfaces.growth, options.text),
    },
    "limits": lambda _: {**in_new_process(limits.hostile_rows), **in_new_process(limits.memory)},
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--parts", nargs="*", choices=PARTS, default=list(PARTS))
    parser.add_argument("--workloads", nargs="+", choices=WORKLOADS, default=list(WORKLOADS))
    parser.add_argument("--text", choices=HALVES, default="held-out", help="tune on the other half")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()

    folder = WORK / options.text
    folder.mkdir(parents=True, exist_ok=True)
    for part in options.parts:
        path = folder / f"{part}.json"
        is_by_workload = part in ("queries", "kernel")
        earlier = json.loads(path.read_text()) if is_by_workload and path.exists() else {}
        path.write_text(json.dumps(earlier | PARTS[part](options)))

    # The report also has the parts and workloads that earlier commands measured.
    results = {path.stem: json.loads(path.read_text()) for path in folder.glob("*.json")}
    sections = {}
    if "queries" in results:
        sections["Whole queries, ns a row"] = report.whole_queries(results["queries"])
        sections["Every contender, ns a row (spread)"] = report.every_contender(results["queries"])
        report.draw_chart(results["queries"], folder / "chart.png")
    if "kernel" in results:
        sections["Kernel, ns / bytes allocated a call"] = report.kernel_calls(results["kernel"])
        if "queries" in results and results["queries"].keys() <= results["kernel"].keys():
            own_costs = report.own_costs(results["queries"], results["kernel"])
            sections["Own cost of the best alternative, over ours"] = own_costs
    for part in ("interfaces", "limits"):
        if part in results:
            sections[part.capitalize()] = report.figures(results[part])
    text = "\n\n".join(f"## {title}\n\n{table}" for title, table in sections.items())
    (folder / "report.md").write_text(text + "\n", "utf-8")
    print(text)


if __name__ == "__main__":
    main()
