"""Repair a backward pass that loses some of the paths.

Here the tape is plain data. It has one entry for each number, in the order in which they were made.
An entry lists that number's inputs, as pairs (the input's place on the tape, the local derivative).
The last number is the cost. For J = (a + b) * a, at a = 3 and b = 4:

    place 0   a           []
    place 1   b           []
    place 2   s = a + b   [(0, 1), (1, 1)]
    place 3   J = s * a   [(2, 3), (0, 7)]

The code has two faults.
"""


def backward_pass(tape: list[list[tuple[int, float]]]) -> list[float]:
    """The derivative of the last number by each number on the tape.

    >>> backward_pass([[], [], [(0, 1), (1, 1)], [(2, 3), (0, 7)]])
    [10.0, 3.0, 3.0, 1.0]
    """
    # BEGIN SOLUTION
    grads = [0.0] * len(tape)
    grads[-1] = 1.0
    for place in reversed(range(len(tape))):
        for source, local in tape[place]:
            grads[source] += grads[place] * local
    return grads
    # STUB
    # grads = [0.0] * len(tape)
    # grads[-1] = 1.0
    # for place in range(len(tape)):
    #     for source, local in tape[place]:
    #         grads[source] = grads[place] * local
    # return grads
    # END SOLUTION


# HINT: Follow the example on paper. When the loop comes to place 2, is grads[2] already known?
# HINT: There are two paths from a to J: one direct, and one through s. What happens to the first
#   path's derivative when the second one arrives?
