"""Where answers and mypy run: in other processes, or in this one."""
