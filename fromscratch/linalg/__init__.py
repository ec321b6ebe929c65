"""Linear algebra, one algorithm a file. Import the functions from `fromscratch` itself."""
