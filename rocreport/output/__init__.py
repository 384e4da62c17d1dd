"""The report's folder, and the process that helps to fill it."""
