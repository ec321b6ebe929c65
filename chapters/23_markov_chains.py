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
# The answer is an eigenvector. The same idea, for a table with millions of rows, is how Google
# first put the pages of the web in order.

# %%
from fromscratch import Matrix, Vector, eigenvalues, matrix_power, steady_state
from fromscratch.display.verbs import arrows, draw, explore, points, show

print("Markov chains and PageRank")

# %% [markdown]
# ## One day after another
#
# Tomorrow the station has 80% of its own bicycles, 20% of those at the campus, and 20% of those at
# the beach. That is the first row of the table, times the vector of today's counts. So write the
# table as a matrix:
#
# $$P = [0.8 0.2 0.2; 0.1 0.7 0.3; 0.1 0.1 0.5]$$
#
# If the vector $x_k$ holds the three counts on day $k$, then
#
# $$x_{k+1} = Px_k \qquad \text{and} \qquad x_k = P^k x_0$$
#
# This is a dynamical system of a special kind. Each column says how the bicycles of one place are
# shared out. So it has no negative entry, and it adds up to 1.
#
# > **Definition.** A **probability vector** has no negative entries, and they add up to 1. A
# > **stochastic matrix** is a square matrix whose columns are probability vectors.
#
# Our $P$ is stochastic. The vector $(0.5, 0, 0.5)$ is a probability vector, but $(1.5, -0.5)$ is
# not. The matrix $[0.5 0.5; 0.2 0.8]$ is not stochastic: its rows add up to 1, but its columns do
# not.
#
# We can also follow a single bicycle. If it is at the beach today, then the chance that it is at
# the campus tomorrow is 0.3. A *chance*, or probability, is a number from 0 (impossible) to 1
# (certain). It does not matter where the bicycle was yesterday.
#
# > **Definition.** A **Markov chain** moves in steps between some **states**, with chances that
# > depend only on the state that it is in now. In its stochastic matrix, the entry in row $i$ and
# > column $j$ is the chance of going *from* state $j$ *to* state $i$.
#
# Here the states are the three places. A tourist who never goes back to yesterday's place is not a
# Markov chain on these states, because the next step depends on the past too.
#
# The vector $x_k$ can hold counts, or the chances for one bicycle. The rule is the same. Each
# column shares out all that its state had, so the sum of the entries never changes. (Counts are
# what we expect on average, so they need not be whole.)
#
# > **Example: two days of bicycles.** All 600 bicycles start at the beach. After one day,
# >
# > $$x_1 = [0.8 0.2 0.2; 0.1 0.7 0.3; 0.1 0.1 0.5][0; 0; 600] = [120; 180; 300]$$
# >
# > On the next day, the station has $0.8 · 120 + 0.2 · 180 + 0.2 · 300 = 192$. With the other two
# > rows,
# >
# > $$x_2 = [0.8 0.2 0.2; 0.1 0.7 0.3; 0.1 0.1 0.5][120; 180; 300] = [192; 228; 180]$$
# >
# > Check that no bicycle is lost: $192 + 228 + 180 = 600$.
#
# > **Recipe: from words to a matrix.** Choose an order for the states. For each state, ask "where
# > do we go from here?", and write the chances as its *column*. The chance of staying is often not
# > given. It is the number that makes the column add up to 1.
#
# > **Example: the weather.** After a dry day, the next is wet with the chance 0.1. After a wet day,
# > the next is dry with the chance 0.5. Today is wet. What is the chance that the day after
# > tomorrow is wet?
# >
# > Take the order dry, wet. From a dry day, we stay dry with the chance $1 - 0.1 = 0.9$. So the
# > first column is $(0.9, 0.1)$. The second is $(0.5, 0.5)$.
# >
# > $$W = [0.9 0.5; 0.1 0.5]$$
# >
# > Today is certainly wet, so $x_0 = (0, 1)$. Tomorrow's chances are the second column of $W$. The
# > day after has
# >
# > $$[0.9 0.5; 0.1 0.5][0.5; 0.5] = [0.7; 0.3]$$
# >
# > So the answer is 0.3. The product has added up the two ways to get there. Along one way, the
# > chances are multiplied. Wet, dry, wet has the chance $0.5 · 0.1 = 0.05$. Wet, wet, wet has the
# > chance $0.5 · 0.5 = 0.25$.
#
# > **Question 1.** Each year, 20% of the customers of shop A change to shop B, and 30% of those of
# > B change to A. Write the matrix $P$, in the order A, B. Each shop has 100 customers now. How
# > many will A have next year?

# %%
P = Matrix([[0.8, 0.2, 0.2], [0.1, 0.7, 0.3], [0.1, 0.1, 0.5]])
start = Vector(0, 0, 600)

rows = []
for day in [0, 1, 2, 3, 10, 30]:
    station, campus, beach = matrix_power(P, day) @ start
    rows.append({"day": day, "station": station, "campus": campus, "beach": beach})
show("All the bicycles start at the beach.", rows, decimals=1)

# %%
explore(
    "chain",
    P=P,
    x=start / 600,
    states=["station", "campus", "beach"],
    question="Take steps until the shares stop changing. Then start with all the bicycles at "
    "another place. What is different, and what is the same?",
    answer="The first days are different. But from every start, the shares approach 1/2 at the "
    "station, 1/3 at the campus and 1/6 at the beach.",
)

# %% [markdown]
# ## The steady state
#
# After a month, the counts are very close to 300, 200 and 100, and they no longer change. The
# bicycles still move, but as many arrive at each place as leave it.
#
# > **Definition.** A **steady state** of a stochastic matrix $P$ is a probability vector $q$ with
# > $Pq = q$.
#
# For the weather, $(0.5, 0.5)$ is not a steady state, because one step changes it to $(0.7, 0.3)$.
# The vector $(5, 1)$ is not changed by a step, but its sum is 6. Divide by that sum, and you get
# the steady state $(5/6, 1/6)$. In the long run, one day in six is wet.
#
# A steady state is an eigenvector with the eigenvalue 1. So we can find it without waiting.
#
# > **Recipe: the steady state.**
# >
# > 1. Subtract 1 from the diagonal of $P$. To remove decimals or fractions, you may then multiply
# >    the whole matrix by a number, such as 10. Its null space stays the same.
# > 2. Reduce. If the null space is a line, take any vector on it except 0. (If it is larger, there
# >    are many steady states. We shall meet such a chain later.)
# > 3. Divide that vector by the *sum* of its entries, and not by its length.
#
# > **Example: where the bicycles settle.** Subtract first, and multiply by 10 afterwards.
# >
# > $$10(P - I) = [-2 2 2; 1 -3 3; 1 1 -5]
# > \xrightarrow{-R_1/2} [1 -1 -1; 1 -3 3; 1 1 -5]
# > \xrightarrow[R_3 - R_1]{R_2 - R_1} [1 -1 -1; 0 -2 4; 0 2 -4]$$
# >
# > Make the second pivot 1, and clear its column.
# >
# > $$[1 -1 -1; 0 -2 4; 0 2 -4]
# > \xrightarrow{-R_2/2} [1 -1 -1; 0 1 -2; 0 2 -4]
# > \xrightarrow[R_3 - 2R_2]{R_1 + R_2} [1 0 -3; 0 1 -2; 0 0 0]$$
# >
# > So $q_1 = 3q_3$ and $q_2 = 2q_3$. The vector $(3, 2, 1)$ spans the null space, and its sum is 6.
# > So $q = (1/2, 1/3, 1/6)$, and the counts are $600q = (300, 200, 100)$.
# >
# > Check the station. Each day, $0.2 · 300 = 60$ bicycles leave it, and
# > $0.2 · 200 + 0.2 · 100 = 60$ arrive.
#
# > **Question 2.** Find the steady state $q$ of $[0.6 0.1; 0.4 0.9]$.
#
# Is there always a steady state? To answer that, we need a new way to measure a vector. Its
# *absolute sum* is the sum of the absolute values (the moduli) of its entries. For $(3, -2)$, that
# is 5. A step can never make the absolute sum larger. It only shares each entry out. If a state
# receives both positive and negative shares, they partly cancel. For example,
# $[0.9 0.5; 0.1 0.5][3; -2] = [1.7; -0.7]$, and the absolute sum falls to $1.7 + 0.7 = 2.4$.
#
# > **Theorem.** Every stochastic matrix has the eigenvalue 1, and has a steady state. No eigenvalue
# > has a modulus greater than 1.
#
# *Why.* Each column of $P - I$ adds up to 0. So the sum of its rows is the zero vector, and the
# rows are dependent. Then $P - I$ is singular, so 1 is an eigenvalue.
#
# Take an eigenvector for 1. A step keeps its absolute sum, so nothing cancels: each state receives
# shares of only one sign. Now remove the minus signs from the vector. Each state then receives the
# same shares, without their minus signs. So the new vector is an eigenvector for 1 too. Divide it
# by its sum, and it is a steady state.
#
# Last, if $Pv = λv$, then a step multiplies the absolute sum of $v$ by $|λ|$. That sum cannot grow,
# so $|λ| ≤ 1$. This holds for complex entries too, since $|z + w| ≤ |z| + |w|$ by the triangle
# inequality.
#
# ## Why the start is forgotten
#
# A steady state stays as it is. But why should other starts move towards it? The other eigenvalues
# explain that.
#
# > **Example: a formula for the weather.** One eigenvalue of $W = [0.9 0.5; 0.1 0.5]$ is 1. The
# > trace is 1.4, so the other is 0.4. Subtract 0.4 from the diagonal:
# >
# > $$W - 0.4I = [0.5 0.5; 0.1 0.1]$$
# >
# > So its eigenvector is $(-1, 1)$. Write a wet day as the steady state, plus a multiple of this
# > vector:
# >
# > $$[0; 1] = [5/6; 1/6] + \frac{5}{6} [-1; 1]$$
# >
# > Each step keeps the first part, and multiplies the second by 0.4. So
# >
# > $$x_k = [5/6; 1/6] + \frac{5}{6} · 0.4^k [-1; 1]$$
# >
# > Check the chance of a wet day for $k = 2$: $1/6 + \frac{5}{6} · 0.4^2 = 0.3$, as before. Another
# > start changes only the weight of the second part, and that part approaches 0.
#
# The bicycles behave in the same way. Their matrix has the eigenvalues 1, 0.6 and 0.4. From the
# beach,
#
# $$x_k = [300; 200; 100] + 0.6^k [-300; 300; 0] + 0.4^k [0; -500; 500]$$
#
# The last two parts only move bicycles from one place to another, and both approach 0. The slower
# one has the factor 0.6. So *the eigenvalue with the second largest modulus says how fast the start
# is forgotten*. The smaller that modulus is, the faster this happens.
#
# > **Question 3.** Find the eigenvalue of $[0.2 0.7; 0.8 0.3]$ that is not 1.
#
# For a large chain, we would like a test that needs no eigenvalues. Column $j$ of $P^k$ says where
# a bicycle from state $j$ can be after $k$ days. An entry is positive if that journey is possible
# in exactly $k$ steps.
#
# > **Definition.** A stochastic matrix $P$ is **regular** if some power of it has only positive
# > entries.
#
# > **Example: regular or not?** The matrix of the bicycles has no zeros, so it is regular. The next
# > matrix has a zero, but its square has none. So it is regular too.
# >
# > $$[0 0.5; 1 0.5]^2 = [0.5 0.25; 0.5 0.75]$$
# >
# > The matrix $[1 0.5; 0 0.5]$ is not regular. Nothing ever leaves the first state. So the first
# > column of every power is $(1, 0)$, which has a zero.
#
# > **Theorem.** A regular stochastic matrix $P$ has exactly one steady state $q$, and all the
# > entries of $q$ are positive. For every probability vector $x$, the vectors $P^k x$ approach $q$.
#
# *Why.* We explain it with the bicycles, in three steps.
#
# First, look at the difference $d = x - q$. Its entries add up to 0, because both $x$ and $q$ add
# up to 1. After a day, the difference is $Px - q = Px - Pq = Pd$. So we must show that $P^k d$
# approaches 0.
#
# Second, every place sends at least 20% of its bicycles to the station. Split that share off:
#
# $$P = [0.2 0.2 0.2; 0 0 0; 0 0 0] + [0.6 0 0; 0.1 0.7 0.3; 0.1 0.1 0.5]$$
#
# The first matrix sends $d$ to 0, because it only takes 0.2 times the sum of the entries. So the
# second matrix alone makes $Pd$.
#
# Third, each column of the second matrix adds up to 0.8. It shares out only 80% of each entry. So
# the absolute sum of $Pd$ is at most 0.8 times that of $d$. The entries of $Pd$ again add up to 0,
# so the same happens every day. And $0.8^k$ approaches 0. So every start approaches $q$. A second
# steady state would never move, so there cannot be one.
#
# For any matrix without zeros, use the smallest entry of its first row in place of 0.2. If only
# some power has no zeros, take that many days at a time. That power also shows that $q$ is
# positive, since it gives each state a part of every entry of $q$.
#
# > **Question 4.** Is $P = [0 0.5 0; 1 0 1; 0 0.5 0]$ regular?
#
# ## The library does the same
#
# If the start is forgotten, every column of a high power of $P$ must be close to $q$.

# %%
show("The bicycles.", {"steady state": steady_state(P.exact()), "eigenvalues": eigenvalues(P)})
show({"P³⁰": matrix_power(P, 30)}, decimals=4)

# %% [markdown]
# ## Break it: chains that are not regular
#
# Suppose that there are only two places, and every bicycle changes its place every day. The matrix
# is $[0 1; 1 0]$. Its steady state is $(1/2, 1/2)$. But the start $(500, 100)$ becomes
# $(100, 500)$, and then $(500, 100)$ again, for ever. The cause is the eigenvalue -1, whose powers
# do not approach 0. Such a chain is **periodic**: a return to the same state is possible only after
# a multiple of some number of steps that is greater than 1. Here that number is 2.
#
# A state that nothing ever leaves is **absorbing**. With two such states, the end depends on the
# start.
#
# > **Example: two absorbing states.** A student is in one of three states: has passed, is studying,
# > or has left. Each semester, 30% of those who study pass, and 10% leave.
# >
# > $$P = [1 0.3 0; 0 0.6 0; 0 0.1 1] \qquad P - I = [0 0.3 0; 0 -0.4 0; 0 0.1 0]$$
# >
# > The null space of $P - I$ is a plane, with the basis $(1, 0, 0)$ and $(0, 0, 1)$. So there are
# > infinitely many steady states, and the recipe cannot tell us where a new student ends.
# >
# > But we can reason directly. The share who still study after $k$ semesters is $0.6^k$, which
# > approaches 0. In each semester, three students pass for each one who leaves. So the start
# > $(0, 1, 0)$ approaches $(3/4, 0, 1/4)$.

# %%
students = Matrix([[1, 0.3, 0], [0, 0.6, 0], [0, 0.1, 1]])
show("Each column shows where one start ends.", {"P³⁰": matrix_power(students, 30)}, decimals=4)
try:
    steady_state(students)
except ValueError as error:
    show({"steady_state says": error})

# %%
explore(
    "chain",
    P=students,
    x=Vector(0, 1, 0),
    states=["passed", "studying", "left"],
    question="Start from each of the three states in turn, and take many steps. Is the start "
    "forgotten?",
    answer="No. The ends are (1, 0, 0), (3/4, 0, 1/4) and (0, 0, 1). Each is a steady state.",
)

# %% [markdown]
# ## Break it: rows for columns
#
# Many books on probability put "from" in the rows, and write the vector on the left of the matrix.
# That works just as well. But if you copy such a table and multiply in our way, you are using
# $P^T$. Then bicycles disappear or appear. From the beach, only 300 of the 600 are left after a
# month. So always check that the *columns* add up to 1.

# %%
wrong = matrix_power(P.T, 30) @ start
show("The table, the wrong way round.", {"after a month": wrong}, decimals=1)
try:
    steady_state(P.T)
except ValueError as error:
    show({"steady_state says": error})

# %% [markdown]
# ## A real use: PageRank
#
# Which page of the web matters most? Counting the links to a page is not enough. A link from an
# important page should count for more. So the importance of each page depends on that of the
# others, and this gives an equation of the form $Pq = q$.
#
# Imagine a reader who clicks a random link on each page, for ever. That is a Markov chain, whose
# states are the pages. But some pages have no links, and some groups of pages have no link that
# leads out. So the reader sometimes jumps to a random page.
#
# > **Recipe: put $n$ pages in order of importance.**
# >
# > 1. Make the matrix $S$ of the clicks. Column $j$ shares 1 equally among the pages that page $j$
# >    links to. If it has no links, share 1 among all $n$ pages.
# > 2. Choose the **damping factor** $d$, which is the chance that the reader clicks and does not
# >    jump. The usual value is 0.85.
# > 3. Multiply $S$ by $d$, and add $(1 - d)/n$ to every entry. That number is the chance of a jump
# >    to one given page. Call the result $G$.
# > 4. Find the steady state of $G$. A page's entry in it is its **PageRank**: the share of the time
# >    that the reader spends there.
#
# If $d < 1$, all the entries of $G$ are positive. So our theorem promises exactly one answer. It
# also promises that repeated multiplying approaches it. That matters, because nobody can reduce a
# matrix with a row for every page of the web.
#
# > **Example: a web of three pages.** Page 1 links to pages 2 and 3. Page 2 links to page 3. Page 3
# > has no links. To keep the fractions small, take $d = 1/2$. Then we add $(1 - 1/2)/3 = 1/6$ to
# > each entry of $S/2$.
# >
# > $$S = [0 0 1/3; 1/2 0 1/3; 1/2 1 1/3] \qquad
# > G = [1/6 1/6 1/3; 5/12 1/6 1/3; 5/12 2/3 1/3]$$
# >
# > Subtract $I$, multiply by 12, and reduce.
# >
# > $$[-10 2 4; 5 -10 4; 5 8 -8]
# > \xrightarrow{R_1/2} [-5 1 2; 5 -10 4; 5 8 -8]
# > \xrightarrow[R_3 + R_1]{R_2 + R_1} [-5 1 2; 0 -9 6; 0 9 -6]
# > \xrightarrow{R_3 + R_2} [-5 1 2; 0 -9 6; 0 0 0]$$
# >
# > The last unknown is free, and the value 15 avoids fractions. Row 2 then gives 10 for the second
# > unknown, and row 1 gives 8 for the first. Their sum is 33, so $q = (8/33, 10/33, 15/33)$. Page 3
# > ranks highest. No page links to page 1, so it ranks lowest.
#
# Here is a larger web.
#
# | page | links to |
# |---|---|
# | home | news |
# | news | home, shop, blog |
# | shop | home |
# | blog | home, shop, photo, game |
# | photo | nothing |
# | game | only itself |

# %%
pages = ["home", "news", "shop", "blog", "photo", "game"]
S = Matrix.from_columns(
    [
        Vector(0, 1, 0, 0, 0, 0),
        Vector(1, 0, 1, 1, 0, 0) / 3,
        Vector(1, 0, 0, 0, 0, 0),
        Vector(1, 0, 1, 0, 1, 1) / 4,
        Vector(1, 1, 1, 1, 1, 1) / 6,
        Vector(0, 0, 0, 0, 0, 1),
    ]
)
ranks = steady_state(0.85 * S + 0.15 / 6)  # The number is added to every entry.

table = []
for page, share, without in zip(pages, ranks, steady_state(S)):
    table.append({"page": page, "PageRank": share, "with no jumps": without})
show("The six pages, with d = 0.85 and with d = 1.", table, decimals=3)

# %%
home, news, shop = Vector(0, 2), Vector(2.4, 3.2), Vector(1.2, 0)
blog, photo, game = Vector(3.6, 1), Vector(6, 0), Vector(5.8, 2.8)

draw(
    "The links from each page to the others",
    points(home=home, news=news, shop=shop, blog=blog, photo=photo, game=game),
    arrows(0.93 * (news - home), start=home),
    arrows(0.93 * (home - news), 0.93 * (shop - news), 0.93 * (blog - news), start=news),
    arrows(0.93 * (home - shop), start=shop),
    arrows(0.93 * (Matrix([home, shop, photo, game]) - blog).T, start=blog),
    axes=[],
)

# %% [markdown]
# Only one page links to the news, and two link to the shop. Yet the news has the PageRank 0.204,
# and the shop only 0.109. The reason is that the news gets every click from the home page.
#
# The game links only to itself, so it is absorbing in $S$. Without jumps, it would end with *all*
# the PageRank. The jumps limit the harm, although in so small a web the game still comes first,
# with 0.343. That is one reason why search engines use more than PageRank.
#
# > **Question 5.** There are two pages. Page 1 links only to page 2, and page 2 links only to
# > itself. Find the matrix $G$ for $d = 0.8$, and the vector $q$ of the PageRanks.
#
# ## What to remember
#
# - Each column of a stochastic matrix says where one state goes, and adds up to 1.
# - A steady state has $Pq = q$. Find the null space of $P - I$, and divide a vector of it by its
#   sum.
# - A regular chain has one steady state, and approaches it from every start. The eigenvalue with
#   the second largest modulus says how fast.
# - A periodic chain may never settle. A chain with two absorbing states has many steady states.
# - PageRank is the steady state of a random reader. The jumps make the chain regular.
#
# ## Questions
#
# > **Question 6.** A machine that works today is broken tomorrow with the chance 0.2. A broken
# > machine works again the next day with the chance 0.6. It works today. What is the chance that it
# > works the day after tomorrow? On what share of all days does it work, in the long run?
#
# > **Question 7.** Find the steady state $q$ of $[0.5 0.2 0; 0.5 0.6 0.5; 0 0.2 0.5]$.
#
# > **Question 8.** Four rooms stand in a row, with a door between neighbours. Each minute, a cat
# > leaves its room through a random door. If the room has two doors, they have the same chance.
# > Find the steady state $q$, with the rooms in their order. The cat starts in the first room. Do
# > its chances approach $q$?
#
# > **Question 9.** For which $h$ does $[0.7, h; 0.3, 1 - h]$ have the steady state $(1/4, 3/4)$?
#
# > **Question 10.** A chain has the matrix $[0.75 0.25; 0.25 0.75]$, and starts in the first state.
# > Find a formula, with the letter $k$, for the chance that it is in the first state after $k$
# > steps.
#
# > **Question 11.** "If a stochastic matrix has exactly one steady state, then it is regular." Is
# > this true or false? Give a reason or a counterexample.
#
# > **Question 12.** Explain why the product of two stochastic matrices of the same size is
# > stochastic.
#
# > **Question 13.** Let $P$ be stochastic, and let $Pv = λv$ with $λ ≠ 1$. Explain why the entries
# > of $v$ add up to 0.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions markov_chains
#     fromscratch practice steady_state
#     fromscratch explain steady_state "0.8 0.2 0.2; 0.1 0.7 0.3; 0.1 0.1 0.5"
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
# - `fromscratch check page_rank`: rank the pages of any small web, from its list of links.
