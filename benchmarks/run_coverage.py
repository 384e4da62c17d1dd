"""Measure the coverage of each default interval and the size of each default test, as Markdown tables."""

import argparse
import importlib
import pkgutil
import re
import sys
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import simulations
from simulations.harness import Cell, Measure, Simulation, simulate
from threadpoolctl import threadpool_limits

PAGE = Path(__file__).parent.parent / "docs" / "coverage.md"
FEWEST_RESULTS = 30
# What stands in brackets beside each rate, so that no interval wins by being wide and no test by being timid.
BESIDE: dict[Measure, Measure] = {"coverage": "width", "size": "power"}
HEADERS: dict[Measure, str] = {"coverage": "Coverage, % (width)", "size": "Size, % (power, %)"}

Cells = Mapping[tuple[str, str], Cell]  # by size and kind


def all_simulations() -> dict[str, Simulation]:
    modules = [
        importlib.import_module(f"simulations.{name}") for _, name, _ in pkgutil.iter_modules(simulations.__path__)
    ]
    return {simulation.title: simulation for module in modules for simulation in getattr(module, "SIMULATIONS", ())}


def one_cell(title: str, place: tuple[str, str], *, seed: int, effort: float) -> Cell:
    with threadpool_limits(1):
        return simulate(all_simulations()[title], *place, seed=seed, effort=effort)


def summary(cells: list[Cell], row: str, measure: Measure, *, each_kind: bool) -> str:
    """The mean and the worst, of the kinds that gave a result often enough to tell."""
    telling = [cell for cell in cells if cell.count(row, measure) >= FEWEST_RESULTS]
    if each_kind:
        return ", ".join(summary([cell], row, measure, each_kind=False).rpartition(" / ")[2] for cell in cells)
    if not telling:
        return "–"
    rates = [100 * (cell.mean(row, measure) or 0) for cell in telling]
    beside = [value for cell in telling if (value := cell.mean(row, BESIDE[measure])) is not None]
    if measure == "coverage":
        return f"{np.mean(rates):.0f} / {min(rates):.0f}" + (f" ({np.mean(beside):.2g})" if beside else "")
    return f"{np.mean(rates):.1f} / {max(rates):.1f}" + (f" ({100 * np.mean(beside):.0f})" if beside else "")


def rows_of(cells: Cells, measure: Measure) -> list[str]:
    return list(dict.fromkeys(row for cell in cells.values() for row, seen in cell.seen if seen == measure))


def tables(simulation: Simulation, cells: Cells, *, each_kind: bool) -> Iterator[str]:
    for measure, header in HEADERS.items():
        lines = [
            f"| {header} | Samples | {' | '.join(simulation.sizes)} |",
            "|---|--:|" + "--:|" * len(simulation.sizes),
        ]
        for row in rows_of(cells, measure):
            samples = max(cell.count(row, measure) for cell in cells.values())
            by_size = ([cells[size, kind] for kind in simulation.kinds] for size in simulation.sizes)
            summaries = (summary(kinds, row, measure, each_kind=each_kind) for kinds in by_size)
            lines.append(f"| {row} | {samples:,} | {' | '.join(summaries)} |")
        if len(lines) > 2:
            yield "\n".join(lines)


def shortfalls(simulation: Simulation, cells: Cells) -> dict[str, bool]:
    """Each with whether it is known."""
    return {
        f"{row}; {kind}; {size}: {cell.mean(row, measure):.1%}": (row, kind) in simulation.known_short
        for (size, kind), cell in cells.items()
        for row, measure in cell.seen
        if row not in simulation.not_default and cell.falls_short(row, measure)
    }


def write_section(title: str, section: str) -> None:
    page = PAGE.read_text(encoding="utf-8")
    earlier = re.search(rf"(?ms)^## {re.escape(title)}\n.*?(?=^## |\Z)", page)
    page = page.replace(earlier[0], section + "\n") if earlier else f"{page}\n{section}"
    PAGE.write_text(page.rstrip() + "\n", encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a regular expression for the titles to run")
    parser.add_argument("--effort", type=float, default=1, help="multiplies the number of samples")
    parser.add_argument("--each-kind", action="store_true", help="print each kind of data by itself")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--write", action="store_true", help="put the tables into docs/coverage.md")
    options = parser.parse_args()
    has_new_shortfall = False
    for title, simulation in all_simulations().items():
        if not re.search(options.only, title, re.IGNORECASE):
            continue
        places = [(size, kind) for size in simulation.sizes for kind in simulation.kinds]
        with ProcessPoolExecutor(options.jobs) as pool:
            found = pool.map(partial(one_cell, title, seed=options.seed, effort=options.effort), places)
            cells = dict(zip(places, found, strict=True))
        short = shortfalls(simulation, cells)
        has_new_shortfall |= not all(short.values())
        verdict = "\n".join(["Falls short:", "", *(f"- {line}" for line in short)]) if short else "Nothing falls short."
        parts = [f"## {title}", simulation.method, *tables(simulation, cells, each_kind=options.each_kind), verdict]
        section = "\n\n".join(parts) + "\n"
        print(section, flush=True)
        if options.write:
            write_section(title, section)
    return has_new_shortfall


if __name__ == "__main__":
    sys.exit(main())
