"""One language for the mathematics: exact numbers, one reader and one writer."""
