"""Worked steps: the lines that a student would write by hand."""
