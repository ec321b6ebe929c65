from fromscratch._floats.sums import careful_dot as careful_dot
from fromscratch._floats.sums import dot as dot
from fromscratch._floats.sums import dots as dots
from fromscratch._floats.sums import total as total
