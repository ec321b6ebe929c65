"""`python -m fromscratch` is the `fromscratch` command."""

from fromscratch.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
