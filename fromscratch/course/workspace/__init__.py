"""A learner's folder: its files, and the progress that it remembers."""
