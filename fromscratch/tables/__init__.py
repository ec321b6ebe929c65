"""A user's own file: read it, study it, report on it."""
