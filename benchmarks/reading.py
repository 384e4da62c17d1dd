"""Time the reading of a CSV file of five columns, at each tenfold step, and print a Markdown table."""

import argparse
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import cohorts
import yaml

from rocreport.core.progress import silent
from rocreport.pipeline import read_inputs
from rocreport.spec.loading import load_study


def seconds_to_read(folder: Path, rows: int, *, separator: str, decimal: str) -> float:
    path = cohorts.write_study(folder, 100)
    cohort = cohorts.simulate(rows).rename_axis("patient")
    cohort.to_csv(folder / cohorts.DATA_FILE, sep=separator, decimal=decimal)
    study = yaml.safe_load(path.read_text()) | {"data": {"file": cohorts.DATA_FILE, "id": "patient"}}
    path.write_text(yaml.safe_dump(study))
    start = time.perf_counter()
    read_inputs(*load_study(path), silent)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[10_000, 100_000, 1_000_000])
    print("| Rows | Commas and points, s | Semicolons and decimal commas, s |\n|--:|--:|--:|")
    with TemporaryDirectory() as scratch:
        seconds_to_read(Path(scratch), 1000, separator=",", decimal=".")  # loads what is imported late
        for rows in parser.parse_args().rows:
            times = (seconds_to_read(Path(scratch), rows, separator=s, decimal=d) for s, d in (",.", ";,"))
            print(f"| {rows:,} | {' | '.join(f'{seconds:.2f}' for seconds in times)} |", flush=True)


if __name__ == "__main__":
    main()
