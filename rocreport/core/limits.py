"""How much input is accepted. docs/limits.md states the same figures."""

ROWS = 20_000_000
COLUMNS = 50_000
CELLS = 200_000_000
FILE_BYTES = 2_000_000_000
WORKBOOK_CELLS = 100_000_000  # python-calamine refuses more
UNPACKED_BYTES = 1_000_000_000
STUDY_BYTES = 1_000_000
STUDY_DEPTH = 12
STUDY_VALUES = 200_000  # with every alias expanded
REPLICATES = 100_000
LABEL_CHARACTERS = 200
COMPANION_BYTES = 20_000_000  # text, pictures, styles and templates together
PICTURE_PIXELS = 40_000_000
CATEGORIES = 30
REPORT_BYTES = 4_000_000_000  # of a stored report that is verified or compared
EXPANDED_PATIENTS = 2_000_000  # where a method needs one row for each of the counted patients
PERMUTED_PATIENTS = 100_000  # in Venkatraman's test, which sorts them all in every permutation
DETAILED_MARKERS = 100  # outside a screen
COUNT = 1_000_000_000
LARGEST_NUMBER = 1e100
FORMULAS = 200  # under `derive`, and under `exclude`
FORMULA_CHARACTERS = 10_000
FORMULA_DEPTH = 50
JOINED_FILES = 10
SHEETS_END_TO_END = 50
