"""The steps that `explain` shows, one family of calculations a file."""
