"""Steady states in floats, by an elimination that never subtracts (Grassmann, Taksar and Heyman).

Leave one state out of the chain: whoever would go there goes straight on to where it leads. The
smaller chain has the same steady state, in the states that remain. Repeat this until no state can
be left. Then bring the states back, last one first: what flows into each equals what flows out.

Nothing cancels, so even a tiny probability keeps all its digits. The numbers are Decimals, because
a product of many small chances can be too small for a float.
"""

from decimal import Context, Decimal, localcontext

from fromscratch.matrix import Matrix


def steady_states(P: Matrix) -> Matrix:
    """A basis of the steady states, as columns: one for each group that the chain never leaves."""
    with localcontext(Context(prec=28, Emin=-999_999, Emax=999_999)):
        chance = [[Decimal.from_float(max(float(p), 0.0)) for p in row] for row in P]
        kept, left_out = list(range(len(P))), []
        for k in range(len(P)):
            others = [i for i in kept if i != k]
            if leaving := sum(chance[i][k] for i in others):
                inflow = {j: chance[k][j] / leaving for j in others if chance[k][j]}
                for i in others:
                    for j, share in inflow.items():
                        chance[i][j] += chance[i][k] * share
                kept = others
                left_out.append((k, inflow))
        return Matrix.from_columns(_brought_back(start, left_out, len(P)) for start in kept)


def _brought_back(
    start: int, left_out: list[tuple[int, dict[int, Decimal]]], n: int
) -> list[float]:
    x = [Decimal(i == start) for i in range(n)]
    for k, inflow in reversed(left_out):
        x[k] = sum((share * x[j] for j, share in inflow.items()), Decimal(0))
    whole = sum(x)
    return [float(part / whole) for part in x]
