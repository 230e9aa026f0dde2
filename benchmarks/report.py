"""Turns the measurements into Markdown tables and a chart."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path

import matplotlib.pyplot as plt

from benchmarks.harness import Figures
from benchmarks.own_costs import CONTESTS, DUCKDB
from benchmarks.rivals import ACCENT_REMOVERS

Measured = dict[str, dict[str, Figures]]
"""By file or workload, then job or function, then contender or quantity."""


def table(header: list[str], rows: Iterable[list[str]]) -> str:
    lines = [header, ["---", *["---:"] * (len(header) - 1)], *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def jobs(measured: Measured) -> str:
    return _by_job_and_file(
        measured, lambda ns: f"{ns['ours'] / ns['plain']:.2f}× of {ns['plain']:,.0f}"
    )


def on_and_off(measured: Measured) -> str:
    return _by_job_and_file(measured, lambda ratios: f"{ratios['on']:.2f} ({ratios['off']:.2f})")


def _by_job_and_file(measured: Measured, cell: Callable[[Figures], str]) -> str:
    titles = next(iter(measured.values()))
    rows = ([title, *(cell(file[title]) for file in measured.values())] for title in titles)
    return table(["Job", *measured], rows)


def rivals(measured: Measured) -> str:
    files = measured.values()
    rows = (
        [
            f"{job}: {name}",
            *(f"{f[job][name]:,.0f} ({f[job][name] / f[job]['ours']:.1f}×)" for f in files),
        ]
        for job, contenders in next(iter(files)).items()
        for name in contenders
    )
    return table(["Job and contender", *measured], rows)


def scripts(measured: dict[str, Figures]) -> str:
    def row(workload: str, ns: Figures) -> list[str]:
        best = min(ns[name] for name in ACCENT_REMOVERS)
        return [
            workload,
            f"{ns['ours scan']:,.0f}",
            f"{1 + ns['ours'] / ns['ours scan']:.2f}×",
            f"{ns['ours']:,.0f}",
            *(f"{theirs / ns['ours']:.1f}×" for theirs in (best, ns[DUCKDB])),
        ]

    header = ["Text", "Scan", "Query / scan", "Own cost"]
    return table([*header, "Best in Spark", "DuckDB"], (row(*item) for item in measured.items()))


def functions(measured: list[Figures]) -> str:
    rows = (
        [
            f"`{contest.ours}`",
            contest.workload.name,
            f"{ns['ours']:,.0f}",
            f"{ns['rival'] / ns['ours']:.1f}× ({contest.rival_name})",
        ]
        for contest, ns in zip(CONTESTS, measured)
    )
    return table(["Function", "Text", "Own cost", "A UDF for the same work"], rows)


def kernel(measured: Measured) -> str:
    rows = (
        [workload, *(f"{call['ns']:,.0f} / {call['bytes']:,.0f}" for call in calls.values())]
        for workload, calls in measured.items()
    )
    return table(["ns / bytes allocated", *next(iter(measured.values()))], rows)


def figures(measured: Figures) -> str:
    return table(
        ["Measure", "Result"], ([name, f"{value:.2f}"] for name, value in measured.items())
    )


def draw_chart(measured: Measured, path: Path) -> None:
    """The jobs of `rivals` on its first file."""
    file, by_job = next(iter(measured.items()))
    colours = {"ours": "#0b6e4f", "no function": "#c8c8c8"}
    figure, panels = plt.subplots(
        len(by_job),
        figsize=(8, 7),
        height_ratios=[len(ns) for ns in by_job.values()],
        sharex=True,
        layout="constrained",
    )
    for axes, (job, ns) in zip(panels, by_job.items()):
        labels = [name.replace("ours", "spark-unaccent") for name in ns]
        bars = axes.barh(labels, list(ns.values()), color=[colours.get(n, "#707070") for n in ns])
        axes.bar_label(bars, [f"{value:,.0f}" for value in ns.values()], padding=3)
        axes.set_title(job, loc="left", fontsize=10, fontweight="bold")
        axes.invert_yaxis()
        axes.spines[["top", "right"]].set_visible(False)
    panels[-1].set_xlabel(f"Nanoseconds a row, whole job ({file}; lower is better)")
    figure.savefig(path, dpi=100)
