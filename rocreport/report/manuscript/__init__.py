"""The paper's own text, tables and figures: a second document from the same results."""
