"""Algorithms beyond a first course. The functions in `linalg` hand their hard cases to these.

    dependence          which column depends on the others, and how
    float_eigenvalues   the eigenvalues of a matrix of floats
    jacobi              the rotations behind `eigh` and `svd`
    lanczos             the largest eigenvalue, from products alone
    leftovers           0 in place of 1e-16 in a solution
    polish              the last digits of a least-squares answer
    rounded_eigenspace  the eigenvectors of an eigenvalue that is a float
    shifted_qr          the QR algorithm
    state_reduction     the steady states of a chain in floats
    sturm               the roots of a polynomial with exact coefficients
    value_meant         which eigenvalue a rounded number stands for

No lesson depends on reading this room.
"""
