"""Checks the examples' PDFs with veraPDF, against PDF/A-3b and PDF/UA-1. Run it with `make validate`."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

import rocreport

EXAMPLES = Path(__file__).parent.parent / "examples"
STUDIES = ("dialysis/study", "dialysis/appendix", "okultni_krvaceni/study", "breast_cancer/study", "designs/classes")
STANDARDS = ("3b", "ua1")
ILLUSTRATED = """
title: With a logo and pictures
data: patients.csv
outcome: {column: lvh, positive: 1}
markers:
  anp: {label: Натрийуретический пептид}
report:
  logo: logo.png
  css: look.css
  after:
    discrimination: |
      # The assay

      ![A gradient](photo.jpg)

      - A [link](https://example.org), *emphasis* and `code`

      | Lot | Tubes |
      |---|--:|
      | A | 12 |
"""


def illustrated_study(folder: Path) -> Path:
    shutil.copy(EXAMPLES / "dialysis" / "patients.csv", folder)
    Image.new("RGBA", (300, 100), (23, 70, 107, 128)).save(folder / "logo.png")
    Image.linear_gradient("L").save(folder / "photo.jpg")
    (folder / "look.css").write_text("header { background: url(logo.png) no-repeat }", encoding="utf-8")
    study = folder / "illustrated.yaml"
    study.write_text(ILLUSTRATED, encoding="utf-8")
    return study


def main() -> int:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        studies = {name: EXAMPLES / f"{name}.yaml" for name in STUDIES}
        studies["illustrated"] = illustrated_study(folder)
        for name, study in studies.items():
            rocreport.run(study).write(folder / name, "pdf")
        pdfs = [folder / name / "report.pdf" for name in studies]
        command = ["verapdf", "--format", "text", "--verbose", "--flavour"]
        statuses = [subprocess.run([*command, standard, *pdfs]).returncode for standard in STANDARDS]
    return 1 if any(statuses) else 0


if __name__ == "__main__":
    sys.exit(main())
