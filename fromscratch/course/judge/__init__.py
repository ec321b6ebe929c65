"""Running an answer on its checks, and saying what is wrong with it."""
