"""Linear algebra, statistics, feature scaling and gradient descent, written to be read."""

__version__ = "0.1.0"
