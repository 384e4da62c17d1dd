"""From files of any shape to one table with a row for each patient."""
