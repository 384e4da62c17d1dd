"""One ROC curve: its area, its cut-offs and its other views."""
