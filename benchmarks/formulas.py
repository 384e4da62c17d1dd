"""Time twenty formulas beside the reading of their file, and print a Markdown table."""

import argparse
import time

import numpy as np
import pandas as pd

from rocreport.data.cleaning.columns import TableReader
from rocreport.data.formulas.applying import Written, with_derived
from rocreport.data.readers.header import Wanted
from rocreport.data.readers.loading import read_table
from rocreport.spec.files import Data

FORMULAS = {
    "nlr": "neutrophils / lymphocytes",
    "log_nlr": "log(nlr)",
    "bmi": "weight / (height / 100)^2",
    "surface": "sqrt(height * weight / 3600)",
    "female": 'sex == "F"',
    "creatinine_mg": "creatinine / 88.4",
    "relative": "creatinine_mg / ifelse(female, 0.7, 0.9)",
    "egfr": "142 * min(relative, 1)^ifelse(female, -0.241, -0.302) * max(relative, 1)^-1.2 * 0.9938^age",
    "change": "abs(troponin_1 - troponin_0)",
    "rule_out": "troponin_0 < 5 or (troponin_0 < 12 and change < 3)",
    "rule_in": "troponin_0 >= 52 or change >= 5",
    "raised": "troponin_0 > ifelse(female, 16, 34)",
    "log_troponin": "log10(troponin_0)",
    "band": 'cut(age, [40, 65], ["young", "middle", "old"])',
    "points": "(age >= 65) + 2 * (egfr < 60) + (bmi > 30)",
    "index": "-4 + 0.03 * age + 0.6 * log_nlr + 0.4 * log_troponin",
    "risk": "expit(index)",
    "rounded": "round(egfr)",
    "filled": "coalesce(lymphocytes, 1.8)",
    "either": "nlr > 3 or raised",
}


def simulated_file(rows: int) -> bytes:
    """With missing counts, and troponin under its detection limit."""
    rng = np.random.default_rng(1)
    frame = pd.DataFrame(
        {
            "age": rng.integers(18, 95, rows),
            "sex": rng.choice(["F", "M"], rows),
            "height": rng.normal(170, 9, rows).round(),
            "weight": rng.lognormal(4.3, 0.2, rows).round(1),
            "creatinine": rng.lognormal(4.4, 0.3, rows).round(),
            "neutrophils": rng.lognormal(1.5, 0.4, rows).round(2),
            "lymphocytes": np.where(rng.random(rows) < 0.05, np.nan, rng.lognormal(0.5, 0.4, rows).round(2)),
        }
    )
    for name in ("troponin_0", "troponin_1"):
        troponin = rng.lognormal(2, 1, rows).round(1)
        frame[name] = np.where(troponin < 3, "<3", troponin.astype(str))
    return frame.to_csv(index=False).encode()


def seconds(rows: int) -> list[float]:
    raw = simulated_file(rows)
    data = Data(file="data.csv")
    start = time.process_time()
    table = read_table(raw, data.file, data, Wanted(), language="en")
    read = time.process_time()
    formulas = [Written(name, text, name) for name, text in FORMULAS.items()]
    reader = TableReader.of_every_row(with_derived(TableReader.of_every_row(table, data), formulas), data)
    computed = time.process_time()
    for name in FORMULAS:
        reader.read(reader.table.column(name, where=name)).numbers()
    return [read - start, computed - read, time.process_time() - computed]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[1_000_000])
    print("| Rows | Reading the file, CPU s | Twenty formulas, CPU s | Taking all twenty as markers, CPU s |")
    print("|--:|--:|--:|--:|")
    seconds(1000)  # loads what is imported late
    for rows in parser.parse_args().rows:
        print(f"| {rows:,} | {' | '.join(f'{taken:.2f}' for taken in seconds(rows))} |", flush=True)


if __name__ == "__main__":
    main()
