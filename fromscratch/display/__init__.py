"""Showing things: on a terminal, in a spreadsheet, and as figures."""
