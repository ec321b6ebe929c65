"""The released addresses of what is now in `fromscratch.worked`."""
