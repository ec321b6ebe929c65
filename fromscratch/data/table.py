"""The released address of `fromscratch.tables.table`."""

from fromscratch.tables.table import Table, read_table

__all__ = ["Table", "read_table"]
