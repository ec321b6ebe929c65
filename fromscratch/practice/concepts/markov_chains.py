"""Concepts: Markov chains."""

from fractions import Fraction

from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    can_multiply,
    each,
    eigenvector,
    matrix,
    square,
    symmetric,
    vector,
    vectors,
    without_zeros,
)
from fromscratch.practice.concepts._facts import (
    is_eigenvalue,
    is_probability_vector,
    is_regular,
    is_stochastic,
    shifted,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._spans import (
    nullity,
)
from fromscratch.practice.question import Problem
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector
from fromscratch.worked.typeset import listed, say

CHAPTER = "23_markov_chains"

_MEANING = "(square, with no negative entry, and with columns that add up to 1)"
_LET = f"Let $P$ be a stochastic matrix {_MEANING}."
_IF_REGULAR = "If some power of $P$ has only positive entries"
_REGULAR = Condition(is_regular, "every power of your P has an entry 0")
_STOCHASTIC = [
    square("P"),
    each("P", lambda P: min(map(min, P)) >= 0, "has a negative entry"),
    each("P", is_stochastic, "has a column that does not add up to 1"),
]


def _steady(name: str) -> list[Condition]:
    return [
        can_multiply("P", name),
        each(name, is_probability_vector, "is not a probability vector"),
        Condition(lambda P, **q: P @ q[name] == q[name], f"your P {name} is not {name}"),
    ]


def _chance_from_a_steady_state(dice: Dice) -> Problem:
    j, k = dice.pick([(1, 2), (2, 1), (1, 3), (3, 1), (2, 3), (3, 2), (1, 4), (4, 1)])
    unit, q = Fraction(1, dice.pick([5, 10, 20])), Vector(j, k).exact() / (j + k)
    a, b = k * unit, j * unit
    slips: list[tuple[Scalar, str]] = [
        (a * k / j, "The shares are the wrong way round. The fuller state is left less easily."),
        (1 - b, "That is the chance of staying in state 2."),
        (a * q[0], "That is the share of the whole that moves. Divide it by the share of state 2."),
    ]
    question = (
        f"A Markov chain with two states has the steady state ${listed(q)}$. The chance of going "
        f"from state 1 to state 2 is ${a}$. Find the chance $p$ of going from state 2 to state 1."
    )
    steps = [
        say("In a steady state, as much goes from state 2 to state 1 as goes the other way."),
        say(f"So ${q[1]} * p = {q[0]} * {a}$, and $p = {b}$."),
    ]
    return Problem([say(question)], (q, a), Entries("p", b, slips), steps.copy)


def _gap_of_a_chain(dice: Dice) -> Problem:
    c, k = Fraction(dice.pick(["1/2", "-1/2", "1/3", "2/3", "-1/3"])), dice.pick([2, 3])
    q = Vector.of(dice.pick([(1, 1), (2, 3), (3, 2)])).exact()
    q /= sum(q)
    p = q[0] + c**k * q[1]
    slips = [
        (q[0], "That is the chance in the long run. Some of the gap is left."),
        (c**k * q[1], "That is the gap that is left. Add it to the steady state."),
        (q[0] + c * q[1], "That is the chance after one step."),
    ]
    question = (
        f"A 2x2 stochastic matrix has the trace ${1 + c}$ and the steady state ${listed(q)}$. "
        f"The chain starts in state 1. Find the chance $p$ that it is in state 1 after {k} steps."
    )
    steps = [
        say(f"One eigenvalue is 1, so the other is ${1 + c} - 1 = {c}$."),
        say("Its eigenvector is $(1, -1)$, since a step must keep the sum of the entries."),
        say(f"The start is $(1, 0) = {listed(q)} + {q[1]} * (1, -1)$."),
        say(f"So $p = {q[0]} + ({c})^{k} * {q[1]} = {p}$."),
    ]
    return Problem([say(question)], (1 + c, q, k), Entries("p", p, slips), steps.copy)


CONCEPTS: list[Concept] = [
    Statement(
        "square_of_a_stochastic_matrix",
        level=1,
        text=f"{_LET} Then $P^2$ is stochastic too.",
        parts=[matrix("P")],
        premises=_STOCHASTIC,
        conclusion=Condition(lambda P: is_stochastic(P @ P), "P^2 is stochastic"),
        reason="$P$ sends each probability vector, such as its own columns, "
        "to a probability vector.",
        wrong_reasons=[
            (
                "The entries of $P^2$ are the squares of those of $P$, "
                "so they stay between 0 and 1.",
                "P^2 is the product P P. The squares of 1/2 and 1/2 do not even add up to 1.",
            ),
            (
                "$P^2$ has the eigenvalue 1, and a matrix with that eigenvalue is stochastic.",
                "[1 0; 0 5] has the eigenvalue 1, and is not stochastic.",
            ),
        ],
        why=[
            "$P x$ shares out each entry of $x$. So it keeps the sum, and makes nothing negative.",
            "Each column of $P^2$ is $P$ times a column of $P$, so it is a probability vector.",
        ],
    ),
    Statement(
        "transpose_of_a_stochastic_matrix",
        level=1,
        text=f"{_LET} Then $P^T$ is stochastic too.",
        parts=[matrix("P")],
        premises=_STOCHASTIC,
        conclusion=Condition(lambda P: is_stochastic(P.T), "P^T is stochastic"),
        counterexample={"P": Matrix([[1, 1], [0, 0]])},
        why=[
            "Everything goes to state 1. The rows of $P$ are the columns of $P^T$, "
            "and they add up to 2 and 0."
        ],
    ),
    Statement(
        "one_steady_state",
        level=2,
        text=f"{_LET} If $q$ and $r$ are steady states of $P$, then $q = r$.",
        parts=[matrix("P"), *vectors("q", "r")],
        premises=[*_STOCHASTIC, *_steady("q"), *_steady("r")],
        conclusion=Condition(lambda q, r: q == r, "q and r are equal"),
        counterexample={"P": Matrix.identity(2), "q": Vector(1, 0), "r": Vector(0, 1)},
        why=[
            "Nothing moves, so every probability vector is a steady state.",
            "The statement is true if $P$ is regular.",
        ],
    ),
    Statement(
        "symmetric_chain_shares_equally",
        level=2,
        text=f"{_LET} If $P = P^T$, then the probability vector with equal entries is a steady "
        "state.",
        parts=[matrix("P")],
        premises=[*_STOCHASTIC, symmetric("P")],
        conclusion=Condition(
            lambda P: all(sum(row) == 1 for row in P), "that vector is a steady state"
        ),
        reason="The rows add up to 1 too, so $P$ does not change a vector of equal entries.",
        wrong_reasons=[
            (
                "The columns add up to 1, and that alone keeps a vector of equal entries as it is.",
                "It keeps only the sum. [1 1; 0 0] sends (1/2, 1/2) to (1, 0).",
            ),
            (
                "A symmetric chain is regular, so it ends with equal entries from every start.",
                "I is symmetric and not regular. It keeps every start as it is.",
            ),
        ],
        why=[
            "Each row is also a column, so it adds up to 1.",
            "If every entry of $q$ is $c$, each entry of $P q$ is $c$ times the sum of a row. "
            "So $P q = q$.",
        ],
    ),
    Statement(
        "regular_has_no_zeros",
        level=2,
        text=f"{_LET} {_IF_REGULAR}, then so has $P$ itself.",
        parts=[matrix("P")],
        premises=[*_STOCHASTIC, _REGULAR],
        conclusion=Condition(lambda P: all(map(all, P)), "P has only positive entries"),
        counterexample={"P": Matrix([[0, 1], [2, 1]]).exact() / 2},
        why=[
            "$P^2 = [1/2 1/4; 1/2 3/4]$. State 1 cannot stay for one step, "
            "but it can come back in two."
        ],
    ),
    Statement(
        "regular_has_a_positive_steady_state",
        level=3,
        text=f"{_LET} {_IF_REGULAR}, then so has every steady state $q$ of $P$.",
        parts=[matrix("P"), vector("q")],
        premises=[*_STOCHASTIC, _REGULAR, *_steady("q")],
        conclusion=Condition(lambda q: min(q) > 0, "q has only positive entries"),
        reason="$q = P^k q$, so each entry of $q$ is a weighted mean of a row of $P^k$.",
        wrong_reasons=[
            (
                "$q$ is a probability vector, and such a vector cannot have an entry 0.",
                "It can: (1, 0) is a probability vector.",
            ),
            (
                "$q$ is a column of $P^k$, where $P^k$ is the first power with only positive "
                "entries.",
                "The columns only approach q. For P = [3/4 1/4; 1/4 3/4], q is (1/2, 1/2).",
            ),
        ],
        why=[
            "Let $P^k$ have only positive entries. From $P q = q$ we get $q = P^k q$.",
            "So each entry of $q$ is a positive row times $q$.",
            "That is positive, since $q$ has no negative entry and is not 0.",
        ],
    ),
    Statement(
        "one_steady_state_is_regular",
        level=3,
        text=f"{_LET} If $P$ has exactly one steady state, "
        "then some power of $P$ has only positive entries.",
        parts=[matrix("P")],
        premises=[
            *_STOCHASTIC,
            each("P", lambda P: nullity(shifted(P, 1)) == 1, "has more than one steady state"),
        ],
        conclusion=Condition(is_regular, "some power of P has only positive entries"),
        counterexample={"P": Matrix([[0, 1], [1, 0]])},
        why=[
            "Its only steady state is $(1/2, 1/2)$. But its powers are $P$ and $I$ in turn, "
            "and both have zeros."
        ],
    ),
    Statement(
        "other_eigenvectors_sum_to_zero",
        level=3,
        text=f"{_LET} If $v$ is an eigenvector of $P$ whose eigenvalue is not 1, then the entries "
        "of $v$ add up to 0.",
        parts=[matrix("P"), vector("v")],
        premises=[
            *_STOCHASTIC,
            *eigenvector("v", "P"),
            Condition(lambda P, v: P @ v != v, "your v has the eigenvalue 1"),
        ],
        conclusion=Condition(lambda v: sum(v) == 0, "the entries of v add up to 0"),
        reason="A step keeps the sum of the entries, but it also multiplies that sum by the "
        "eigenvalue.",
        wrong_reasons=[
            (
                "Every other eigenvalue is less than 1 in size, so $P^k v$ approaches 0.",
                "[0 1; 1 0] has the eigenvalue -1, and that part never dies away.",
            ),
            (
                "$v$ is perpendicular to the steady state, since their eigenvalues differ.",
                "That need not hold. [1 1; 0 0] has the steady state (1, 0) and the eigenvector "
                "(1, -1). Their dot product is 1.",
            ),
        ],
        why=[
            "Let the entries of $v$ add up to $s$. Those of $P v$ do too, "
            "since each column adds up to 1.",
            "So $P v = lambda v$ gives $s = lambda s$. Since $lambda != 1$, we get $s = 0$.",
        ],
    ),
    Example(
        "chain_with_a_given_steady_state",
        level=1,
        text=f"Give a 2x2 stochastic matrix $P$ {_MEANING} that has no entry 0 and has the steady "
        "state $(1/4, 3/4)$, or say that none exists.",
        parts=[matrix("P", 2, 2)],
        conditions=[
            *_STOCHASTIC,
            without_zeros("P"),
            each("P", lambda P: P @ Vector(1, 3) == Vector(1, 3), "changes (1/4, 3/4)"),
        ],
        answer={"P": Matrix([[1, 1], [3, 3]]).exact() / 4},
        why=["Put the steady state in both columns. Then one step takes every start to it."],
    ),
    Example(
        "chain_that_grows",
        level=1,
        text=f"Give a 2x2 stochastic matrix $P$ {_MEANING} that has the eigenvalue $-2$, "
        "or say that none exists.",
        parts=[matrix("P", 2, 2)],
        conditions=[
            *_STOCHASTIC,
            each("P", lambda P: is_eigenvalue(-2, P), "does not have the eigenvalue -2"),
        ],
        answer=None,
        why=[
            "A stochastic matrix has the eigenvalue 1, so the trace would be $1 - 2 = -1$.",
            "But no entry is negative. In general, no eigenvalue is larger than 1 in size.",
        ],
    ),
    Deduction("chance_from_a_steady_state", level=2, draw=_chance_from_a_steady_state),
    Deduction("gap_of_a_chain", level=3, draw=_gap_of_a_chain),
]
