"""A report as plain data: sections, tables, plots and wording."""
