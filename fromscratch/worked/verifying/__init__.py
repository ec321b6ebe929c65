"""The parts of `verify`: reading a page of row reduction, and examining each step."""
