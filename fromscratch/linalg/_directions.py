from fromscratch._floats.units import direction as direction
