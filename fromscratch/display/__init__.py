"""Worked steps, plots and reports."""
