# %% [markdown]
# # Markov chains and PageRank
#
# A town has 600 bicycles for hire, and three places to leave them. Each day the bicycles move like
# this:
#
# | | from the station | from the campus | from the beach |
# |---|---|---|---|
# | to the station | 80% | 20% | 20% |
# | to the campus | 10% | 70% | 30% |
# | to the beach | 10% | 10% | 50% |
#
# **Where will the bicycles be in a month? Does it matter where we put them today?**
#
# The answer is an eigenvector. The same eigenvector, for a table with millions of rows, is how
# Google first put the pages of the web in order.

# %%
from textwrap import fill

from fromscratch import Matrix, Vector, eigenvalues, matrix_power, null_space, steady_state
from fromscratch.display.figures import figure

print("Markov chains and PageRank")

# %% [markdown]
# ## By hand: one day after another
#
# **Definition.** A **probability vector** has no negative entries, and they add up to 1. A
# **stochastic matrix** is a square matrix whose columns are probability vectors. Its entry in row
# $i$ and column $j$ is the chance of going *from* $j$ *to* $i$.
#
# The places are called **states**. Something that hops between states, with chances that depend
# only on where it is now, is a **Markov chain**. Tomorrow the station has 80% of its own bicycles,
# 20% of those at the campus, and 20% of those at the beach. That is a row times a vector. So, if
# $P$ is our table and the vector $x_k$ holds the three counts on day $k$,
#
# $$x_{k+1} = P x_k \quad \text{and} \quad x_k = P^k x_0$$
#
# Each column shares out all that its state had, so no bicycle is lost. (The numbers are what we
# expect on average, so they need not be whole.)

# %%
P = Matrix([[0.8, 0.2, 0.2], [0.1, 0.7, 0.3], [0.1, 0.1, 0.5]])
places = ["station", "campus", "beach"]
start = Vector(0, 0, 600)

print("\n--- All the bicycles start at the beach ---")
print("day  station   campus    beach")
today = start
for day in range(31):
    if day in (0, 1, 2, 3, 10, 30):
        print(f"{day:3}" + "".join(f"{count:9.1f}" for count in today))
    tomorrow = Vector.zeros(3)
    for j in range(3):  # From j
        for i in range(3):  # to i.
            tomorrow[i] += P[i, j] * today[j]
    today = tomorrow

for panels in figure("23_settling", columns=2):
    for ax, first, where in zip(panels, (start, Vector(600, 0, 0)), ("beach", "station")):
        history = Matrix(matrix_power(P, k) @ first for k in range(13))
        for counts, limit, place, style in zip(history.T, today, places, ("o-", "s-", "^-")):
            ax.plot(range(13), counts, style, markersize=4, label=place)
            ax.axhline(limit, color="grey", linestyle=":", linewidth=1)
        ax.set(title=f"All start at the {where}", xlabel="day", ylabel="bicycles")
        ax.legend()

# %% [markdown]
# ## The steady state
#
# The numbers settle at 300, 200 and 100, from either start. The bicycles still move, but as many
# arrive at each place as leave it.
#
# **Definition.** A **steady state** of $P$ is a probability vector $q$ with $Pq = q$.
#
# So it is an eigenvector with the eigenvalue 1, and we can find it without waiting. Solve
# $(P - I)q = 0$, and divide the result by its sum.
#
# **Theorem.** Every stochastic matrix has the eigenvalue 1, and no eigenvalue is larger in size.
#
# *Why.* Each column of $P - I$ adds up to 0. So its rows add up to the zero vector: they are
# dependent, and $P - I$ is singular. For the second part, add up the sizes of a vector's entries.
# $P$ only shares each entry out, and parts with opposite signs may cancel, so this total can never
# grow. But $Pv = λv$ multiplies it by $|λ|$.

# %%
shifted = P.exact() - Matrix.identity(3)
direction = null_space(shifted).column(0)
q = direction / sum(direction)

print("\n--- The steady state, by hand ---")
print(f"P - I =\n{shifted:g}")
print(f"Its null space is spanned by {direction}, which adds up to {sum(direction)}.")
print(f"So q = {q}, or {600 * q} bicycles.")

# %% [markdown]
# ## Why the start is forgotten
#
# Our $P$ has the eigenvalues 1, 0.6 and 0.4. Write the start as a combination of eigenvectors, as
# in chapter 22. After $k$ days,
#
# $$x_k = (300, 200, 100) + 0.6^k (-300, 300, 0) + 0.4^k (0, -500, 500)$$
#
# Put $k = 0$ to check it. Another start changes only the weights of the last two parts, and those
# die away. The eigenvalue that is second largest in size says how fast: in the end, the gap
# shrinks to 0.6 of itself each day.
#
# **Theorem.** Call $P$ **regular** if some power of it has only positive entries. Then it has
# exactly one steady state $q$, and $P^k x$ approaches $q$ for every probability vector $x$.
#
# *Why.* Take two equal fleets that start apart. If all the entries are positive, each state sends
# at least some fixed share of its bicycles to state 1. That share of the two fleets then agrees,
# and moves alike ever after. The next step does the same to what is left. So the difference between
# any two fleets shrinks to 0, and that includes a fleet and the same fleet some days later. So all
# settle, at the same $q$. If only a power of $P$ is positive, take that many steps at a time.
#
# ## The library does the same
#
# Column $j$ of $P^k$ says where a bicycle from state $j$ will be in $k$ days. If the start is
# forgotten, all the columns must become $q$.

# %%
print("\n--- The library does the same ---")
print(f"steady_state(P) = {steady_state(P.exact())}")
print("eigenvalues(P):", *eigenvalues(P.exact()))
print(f"matrix_power(P, 30) =\n{matrix_power(P, 30):.4f}")

# %% [markdown]
# ## Break it: chains that are not regular
#
# If every bicycle changes sides every day, the chain is **periodic**. It has a steady state, half
# and half, but from any other start it swings for ever. The culprit is the eigenvalue -1, whose
# powers do not die away.
#
# A state that nothing ever leaves is **absorbing**. With two of them, the end depends on the start.
# Each of the two is a steady state by itself, and so is any way to share the bicycles between them.

# %%
ferry = Matrix([[0, 1], [1, 0]])
traps = Matrix([[1, 0.5, 0], [0, 0, 0], [0, 0.5, 1]])

print("\n--- A periodic chain ---")
print("day by day:", *(matrix_power(ferry, k) @ Vector(500, 100) for k in range(4)))
print("eigenvalues:", *eigenvalues(ferry), f"  steady state: {steady_state(ferry.exact())}")

print(f"\n--- Two absorbing states ---\n{traps:g}")
for first in (Vector(600, 0, 0), Vector(0, 600, 0)):
    print(f"{first} ends as {matrix_power(traps, 30) @ first:g}")
try:
    steady_state(traps)
except ValueError as error:
    print(fill(f"steady_state says: {error}", 88))

# %% [markdown]
# ## Break it: rows for columns
#
# Many books on probability put "from" in the rows, and multiply with the vector on the left. That
# is just as good. But if you copy such a table and compute `P @ x`, bicycles vanish or appear.

# %%
print("\n--- The table, the wrong way round ---")
print(f"after a month: {matrix_power(P.T, 30) @ start:.0f}, of 600 bicycles")
try:
    steady_state(P.T)
except ValueError as error:
    print(fill(f"steady_state says: {error}", 88))

# %% [markdown]
# ## A real use: PageRank
#
# Which page of the web matters most? Counting the links to a page is not enough: a link from an
# important page should count for more. That sounds like a circle, but it is an eigenvector.
#
# Imagine a reader who clicks a random link on each page, for ever. That is a Markov chain. A page's
# **PageRank** is its entry in the steady state: the share of the time that the reader spends there.
# The web is not regular, though, so the reader needs two more rules.
#
# - On a page with no links, jump to any page at random. Otherwise that column would add up to 0.
# - Follow a link only with the chance $d = 0.85$, the **damping factor**. Otherwise, jump to any of
#   the $n$ pages at random.
#
# If $S$ is the matrix of the clicks, the whole chain has the entries $d S_{ij} + (1 - d)/n$. They
# are all positive, so our theorem promises one answer, and that repeated multiplying finds it. That
# matters, because nobody can row reduce a matrix with a row for every page of the web.

# %%
links = {
    "home": ["news"],
    "news": ["home", "shop", "blog"],
    "shop": ["home"],
    "blog": ["home", "shop", "photo", "game"],
    "photo": [],
    "game": ["game"],  # It links only to itself.
}
pages, n = list(links), len(links)

S = Matrix.zeros(n, n)
for j, page in enumerate(pages):
    targets = links[page] or pages  # All the pages, if it has no links.
    for target in targets:
        S[pages.index(target), j] = 1 / len(targets)

G = 0.85 * S + 0.15 / n  # The number is added to every entry.
ranks = Vector.ones(n) / n
for _ in range(100):
    ranks = G @ ranks

print("\n--- A web of six pages ---")
for page in pages:
    print(f"{page} links to: {', '.join(links[page]) or 'nothing'}")
print("page   links from others   PageRank   with no damping")
for page, share, undamped in zip(pages, ranks, steady_state(S)):
    count = sum(page in links[other] for other in pages if other != page)
    print(f"{page:6} {count:17} {share:10.3f} {undamped:z17.3f}")
print(f"100 steps agree with steady_state: {ranks.is_close(steady_state(G), abs_tol=1e-6)}")

for (panel,) in figure("23_web"):
    spots = dict(zip(pages, Matrix([[0, 2], [2.4, 3.2], [1.2, 0], [3.6, 1], [6, 0], [5.8, 2.8]])))
    for page, share in zip(pages, ranks):
        x, y = spots[page]
        panel.plot(x, y, "o", color="C0", alpha=0.3, markersize=90 * share**0.5)
        panel.text(x, y, f"{page}\n{share:.2f}", ha="center", va="center", fontsize="small")
        for target in (target for target in links[page] if target != page):
            gap = spots[target] - spots[page]
            along = gap / gap.norm()
            tail = spots[page] + 0.62 * along + 0.07 * Vector(-along[1], along[0])
            step = gap - 1.24 * along
            panel.arrow(*tail, *step, head_width=0.12, length_includes_head=True, color="k")
    panel.text(5.8, 3.65, "links only to itself", ha="center", fontsize="small")
    panel.set(title="The area of a page is its PageRank", xlim=(-0.9, 6.9), ylim=(-0.8, 4))
    panel.set_aspect("equal")
    panel.axis("off")

# %% [markdown]
# Only one page links to the news, and two link to the shop. Yet the news ranks higher, because its
# one link is all that the home page has to give.
#
# The game is a trap: it links only to itself, so it takes readers in and sends none on. Without
# damping it would end with *all* the rank. Damping limits the harm, though in so small a web the
# trick still wins first place. That is one reason why search engines use more than PageRank.
#
# ## On paper
#
# Write the matrix with "from" above the columns, and check that each adds up to 1. To clear the
# decimals from $P - I$, you may multiply it by 10: the null space stays the same.
#
# 1. After a dry day, the next is wet with the chance 0.1. After a wet day, the next is dry with the
#    chance 0.5. Today is wet. What is the chance that the day after tomorrow is wet?
# 2. What share of all days is wet?
# 3. Is the matrix with the columns (0, 1) and (0.5, 0.5) regular?
#
# *Answers.* (1) In the order dry, wet, (0, 1) goes to (0.5, 0.5) and then to (0.7, 0.3), so 0.3.
# (2) $0.1 q_1 = 0.5 q_2$ gives $q = (5/6, 1/6)$: one day in six. (3) Yes. Its square has no zeros.
#
# For more problems, and for worked steps:
#
#     fromscratch practice steady_state
#     fromscratch explain steady_state "0.9 0.5; 0.1 0.5"
#
# ## What to remember
#
# - Each column of a stochastic matrix says where one state goes, and adds up to 1.
# - A steady state has $Pq = q$. Find the null space of $P - I$, and scale it to the sum 1.
# - A regular chain forgets its start. The second largest eigenvalue, in size, says how fast.
# - A periodic chain may swing for ever. A chain with two traps has many steady states.
# - PageRank is the steady state of a random reader. Damping makes the chain regular.
#
# ## In the library
#
# - `steady_state`, in `fromscratch/linalg/markov.py`: a null space, divided by its sum.
# - `matrix_power`, in `fromscratch/linalg/powers.py`: many days in a few products.
#
# ## Exercises
#
# - `fromscratch check count_transitions`: learn a chain's matrix from a diary.
# - `fromscratch check forecast`: fix a type error in a forecast.
# - `fromscratch check steady_state`: find where a chain is at rest, even if it is periodic.
# - `fromscratch check page_rank`: rank the pages of a small web.
