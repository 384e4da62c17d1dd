"""What a workbook's user sees besides its stored values, for each file format."""
