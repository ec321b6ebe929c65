"""mypy's report on an answer, and what stands of it."""
