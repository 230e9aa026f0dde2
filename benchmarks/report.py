"""Turns the measurements into Markdown tables and a chart."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

import matplotlib.pyplot as plt

from benchmarks.contenders import ACCENT_REMOVERS, DUCKDB, HAND_TUNED, OURS, RIVALS_OF, scan_of
from benchmarks.harness import Figures

Measured = dict[str, dict[str, dict[str, float]]]
"""By workload, then contender, then quantity."""

# An own cost below this share of the scan is lost in the scan's noise, and is taken from JMH.
NOISE = 0.15


def _table(header: list[str], rows: Iterable[list[str]]) -> str:
    lines = [header, ["---", *["---:"] * (len(header) - 1)], *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _times(queries: Measured, workload: str) -> Figures:
    return {name: result["ns"] for name, result in queries[workload].items()}


def _own_cost(queries: Measured, kernel: Measured, workload: str, function: str) -> float:
    ns = _times(queries, workload)
    scan = ns[scan_of(function)]
    own = ns[function] - scan
    return own if own > NOISE * scan else kernel[workload][function]["ns"]


def whole_queries(queries: Measured) -> str:
    def row(workload: str) -> list[str]:
        ns = _times(queries, workload)
        best = min(ACCENT_REMOVERS, key=lambda name: ns[name])
        spread = max(queries[workload][name]["spread"] for name in ("scan", "unaccent", best))
        return [
            workload,
            *(f"{ns[name]:,.0f}" for name in ("scan", "unaccent")),
            f"{ns['unaccent'] / ns['scan']:.2f}×",
            f"{ns[best]:,.0f} ({best})",
            *(f"{ns[name] / ns['unaccent']:.1f}×" for name in (best, HAND_TUNED)),
            f"{spread:.0%}",
        ]

    header = ["Workload", "Scan", "`unaccent`", "Against the scan", "Best alternative"]
    return _table([*header, "Lead", "Lead on a hand-tuned UDF", "Spread"], map(row, queries))


def own_costs(queries: Measured, kernel: Measured) -> str:
    def row(workload: str) -> list[str]:
        ns = _times(queries, workload)
        own = {name: _own_cost(queries, kernel, workload, name) for name in OURS}
        theirs = {name: ns[name] - ns[scan_of(name)] for name in ns}
        leads = [min(theirs[rival] for rival in RIVALS_OF[name]) / own[name] for name in OURS]
        leads.append(theirs["DuckDB strip_accents"] / own["unaccent"])
        leads.append(theirs["DuckDB nfc_normalize"] / own["NFC"])
        return [workload, *(f"{lead:.1f}" for lead in leads)]

    return _table(["Workload", *OURS, *list(DUCKDB)[1:]], map(row, queries))


def kernel_calls(kernel: Measured) -> str:
    def row(workload: str) -> list[str]:
        results = (kernel[workload][name] for name in OURS)
        return [workload, *(f"{r['ns']:,.0f} / {r['bytes']:,.0f}" for r in results)]

    return _table(["Workload", *OURS], map(row, kernel))


def every_contender(queries: Measured) -> str:
    def row(name: str) -> list[str]:
        results = (queries[workload][name] for workload in queries)
        return [name, *(f"{r['ns']:,.0f} ({r['spread']:.0%})" for r in results)]

    return _table(["Contender", *queries], map(row, next(iter(queries.values()))))


def figures(measured: Figures) -> str:
    return _table(
        ["Measure", "Result"], ([name, f"{value:.2f}"] for name, value in measured.items())
    )


def draw_chart(queries: Measured, path: Path) -> None:
    series = {"unaccent": "#0b6e4f", "translate": "#b8b8b8", "stripAccents UDF": "#7f7f7f"}
    series["NFKD and regex UDF"] = "#454545"
    figure, axes = plt.subplots(figsize=(10, 4), layout="constrained")
    for offset, (name, colour) in enumerate(series.items()):
        ratios = [_times(queries, w)[name] / _times(queries, w)["scan"] for w in queries]
        positions = [index + (offset - 1.5) * 0.21 for index in range(len(queries))]
        bars = axes.bar(positions, ratios, width=0.21, color=colour, label=name)
        if name == "unaccent":
            axes.bar_label(bars, [f"{ratio:.1f}" for ratio in ratios], fontsize=7, color=colour)
    axes.axhline(1, color="black", linewidth=0.8, linestyle="--", label="bare scan")
    axes.set_xticks(range(len(queries)), list(queries), rotation=30, ha="right")
    axes.set_ylabel("Query time, in bare scans (lower is better)")
    axes.legend(ncols=5, loc="lower center", bbox_to_anchor=(0.5, 1), frameon=False)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=110)
