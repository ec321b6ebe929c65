# %% [markdown]
# # Inner products and fitting functions
#
# An electronic organ makes only pure tones: the waves $\sin t$, $\sin 2t$, $\sin 3t$ and so on. It
# can play several at once, each as loudly as we like. We want it to imitate the harsh sound of an
# old video game. That sound is a *square wave*, which jumps between -1 and 1.
#
# **How much of each pure tone comes nearest to the square wave?**
#
# Functions can be added and scaled, so they are vectors, as in
# [Change of basis and other vector spaces](24_change_of_basis.py). The organ's sounds are a
# subspace, and we want its nearest point. That is a projection. All that we lack is a dot product
# for functions.
#
# The second half of this chapter uses integrals. We state each rule for them that we need.

# %%
import math

from fromscratch import Vector
from fromscratch.display.figures import figure
from fromscratch.display.verbs import explore, show

print("Inner products and fitting functions")

# %% [markdown]
# ## What a dot product must do
#
# Look back at [Projections and orthogonal matrices](29_projections.py). To find a nearest point, we
# multiplied out dot products, and used that a squared length is positive. It did not matter how the
# dot product was computed. So any rule with the same laws will do.
#
# > **Definition.** An **inner product** on a vector space gives a real number $⟨u, v⟩$ for each
# > pair of vectors. It must obey three laws, for all vectors $u$, $v$, $w$ and all numbers $a$,
# > $b$.
# >
# > 1. It is symmetric: $⟨u, v⟩ = ⟨v, u⟩$.
# > 2. It is linear: $⟨au + bv, w⟩ = a⟨u, w⟩ + b⟨v, w⟩$.
# > 3. It is positive: $⟨v, v⟩ > 0$ for every $v ≠ 0$.
#
# By law 1, law 2 holds for the second vector too. We use the same words as for the dot product. The
# length, or norm, of $v$ is $‖v‖ = \sqrt{⟨v, v⟩}$. The distance between $u$ and $v$ is $‖u - v‖$.
# They are orthogonal if $⟨u, v⟩ = 0$.
#
# The dot product is one inner product on $ℝ^n$. Here is another. Choose positive numbers
# $w_1, …, w_n$, which say how much each entry matters. The **weighted dot product** is
#
# $$⟨u, v⟩ = w_1 u_1 v_1 + … + w_n u_n v_n$$
#
# > **Example: a weighted dot product.** In $ℝ^2$, take $⟨u, v⟩ = u_1 v_1 + 4u_2 v_2$. Swapping $u$
# > and $v$ changes nothing, so law 1 holds. Each term is a fixed number times an entry of $u$, so
# > law 2 holds. And $v_1^2 + 4v_2^2$ is positive unless both entries are 0, so law 3 holds.
# >
# > For $u = (3, 2)$ and $v = (8, -3)$,
# >
# > $$‖u‖ = \sqrt{9 + 4 · 4} = 5 \qquad ⟨u, v⟩ = 24 + 4 · (-6) = 0$$
# >
# > So these two are orthogonal, although their usual dot product is $24 - 6 = 18$. Lengths and
# > right angles depend on the inner product.
#
# > **Example: two rules that are not inner products.** The rule $u_1 v_1 - u_2 v_2$ is symmetric
# > and linear. But for $u = v = (1, 2)$ it gives $1 - 4 = -3$, so law 3 fails.
# >
# > The rule $u_1 v_1$ is never negative for $u = v$. But it gives 0 for $u = v = (0, 1)$, which is
# > not the zero vector. So law 3 fails again. This rule would say that two different vectors can
# > have the distance 0.
#
# More generally, $u^T A v$ is an inner product exactly when $A$ is symmetric and positive definite.
# Law 3 is the definition of that in
# [Symmetric matrices and quadratic forms](30_quadratic_forms.py). A weighted dot product is the
# case of a diagonal $A$.
#
# > **Question 1.** Take $⟨u, v⟩ = 3u_1 v_1 + u_2 v_2$. Find the norm of $(2, 2)$. For which $h$ is
# > $(1, h)$ orthogonal to $(2, 2)$?
#
# > **Question 2.** The rule $⟨u, v⟩ = (u_1 + 2u_2)(v_1 + 2v_2)$ is not an inner product. Show this
# > by giving a vector $v ≠ 0$ with $⟨v, v⟩ = 0$.
#
# ## Projection works as before
#
# Laws 1 and 2 let us multiply out:
#
# $$‖u + v‖^2 = ⟨u + v, u + v⟩ = ‖u‖^2 + 2⟨u, v⟩ + ‖v‖^2$$
#
# If $u$ and $v$ are orthogonal, then the middle term is 0. So Pythagoras holds in every inner
# product. That is all that we needed to find nearest points.
#
# > **Theorem.** In any inner product, let $u_1, …, u_k$ be an orthogonal basis of a subspace $W$.
# > Then the vector in $W$ that is nearest to $f$ is its projection
# >
# > $$p = \frac{⟨f, u_1⟩}{⟨u_1, u_1⟩} u_1 + … + \frac{⟨f, u_k⟩}{⟨u_k, u_k⟩} u_k$$
# >
# > The squared distance is $‖f - p‖^2 = ‖f‖^2 - ‖p‖^2$.
#
# *Why.* Take the inner product of $p$ with $u_1$. Only the first term is not 0, and it gives
# $⟨p, u_1⟩ = ⟨f, u_1⟩$. So the rest $f - p$ is orthogonal to $u_1$. In the same way it is
# orthogonal to each basis vector, and so to all of $W$. For any $w$ in $W$, Pythagoras now gives
#
# $$‖f - w‖^2 = ‖f - p‖^2 + ‖p - w‖^2$$
#
# By law 3, this is least for $w = p$. The choice $w = 0$ gives the formula for the distance.
#
# We call $p$ the **best approximation** of $f$ in $W$. Its fractions are the weights of a linear
# combination. Do not confuse them with the weights $w_i$ of a weighted dot product. If the basis is
# not orthogonal, use Gram-Schmidt first, with the inner product in place of each dot product.
#
# > **Example: two measurements of unequal quality.** A cheap instrument says that a wire is 10 m
# > long. A better one says 15 m. We give the second the weight 4, so that its squared error counts
# > four times. That is the inner product of our first example.
# >
# > We want the multiple of $u = (1, 1)$ that is nearest to $f = (10, 15)$. Its factor is
# >
# > $$\frac{⟨f, u⟩}{⟨u, u⟩} = \frac{10 + 4 · 15}{1 + 4} = 14$$
# >
# > So our estimate is 14 m. This is a *weighted mean*. Check: the rest is
# > $(10, 15) - (14, 14) = (-4, 1)$, and its inner product with $u$ is $-4 + 4 · 1 = 0$.
#
# The theorem also shows that a projection is never longer than $f$. On the line through $u ≠ 0$,
# the projection has the length $|⟨f, u⟩|/‖u‖$. So the Cauchy–Schwarz inequality holds in every
# inner product: $|⟨f, u⟩| ≤ ‖f‖ ‖u‖$. We can therefore define the angle $θ$ between two vectors
# that are not 0 as before, by
#
# $$\cos θ = \frac{⟨f, u⟩}{‖f‖ ‖u‖}$$
#
# > **Question 3.** Three thermometers show 20, 26 and 23 degrees. We give them the weights 3, 1
# > and 2. Find the temperature $c$ for which $(c, c, c)$ is nearest to the readings.
#
# ## Functions by their samples
#
# A **sample** of a function is its value at one place. Choose some places $t_1, …, t_N$. The
# samples of $f$ at those places are an ordinary vector. So we can take the dot product of the
# samples:
#
# $$⟨f, g⟩ = f(t_1) g(t_1) + … + f(t_N) g(t_N)$$
#
# Then $‖f - g‖^2$ is the sum of the squared errors at those places. So the best approximation in
# this inner product is the fit of [Least squares](07_least_squares.py).
#
# > **Example: three samples.** Take the places -1, 0 and 1. The constant function 1 has the samples
# > $(1, 1, 1)$. The function $t$ has $(-1, 0, 1)$, and $t^2$ has $(1, 0, 1)$. So
# >
# > $$⟨1, t⟩ = -1 + 0 + 1 = 0 \qquad ⟨1, t^2⟩ = 1 + 0 + 1 = 2$$
# >
# > The functions 1 and $t$ are orthogonal, but 1 and $t^2$ are not.
# >
# > Does law 3 hold? A polynomial of degree at most 2 that has three roots is the zero polynomial.
# > So on those polynomials, this is an inner product. On the polynomials of degree at most 3 it is
# > not, because $t^3 - t$ has the samples $(0, 0, 0)$.
#
# > **Question 4.** Use the samples at 0, 1 and 2. Find the inner product of $t$ and $t^2 + 1$, and
# > the norm of $t$.
#
# ## Functions by integrals
#
# A function is *continuous* if its graph has no jumps or gaps. A few samples miss whatever such a
# function does between them. So take more and more. Cut the interval from $a$ to $b$ into $N$ equal
# pieces, and take one sample in the middle of each. Multiply the sum by the width of a piece, so
# that it does not grow with $N$. As $N$ grows, the result comes nearer and nearer to an integral.
#
# > **Definition.** For continuous functions on the interval from $a$ to $b$, the **integral inner
# > product** is
# >
# > $$⟨f, g⟩ = \int_a^b f(t) g(t) \, dt$$
#
# An integral is the area between a graph and the axis, where area below the axis counts as
# negative. Law 1 holds because $fg = gf$. Law 2 is a rule of integration: we may integrate a sum
# term by term, and take constant factors outside. For law 3, the graph of $f^2$ is never below the
# axis. If a continuous $f$ is not 0 at some place, then it is not 0 nearby either, so the area is
# positive.
#
# For polynomials, multiply out and integrate each power. We need only these rules, for $k ≥ 0$:
#
# $$\int_0^1 t^k \, dt = \frac{1}{k + 1}$$
#
# From -1 to 1, the integral of an even power is twice that. The integral of an odd power is 0,
# since the two halves cancel.
#
# > **Example: the interval matters.** From -1 to 1, the functions 1 and $t$ are orthogonal, because
# > their product $t$ is an odd power. Their squared norms are
# >
# > $$⟨1, 1⟩ = \int_{-1}^1 1 \, dt = 2 \qquad ⟨t, t⟩ = \int_{-1}^1 t^2 \, dt = \frac{2}{3}$$
# >
# > So the constant function 1 does not have the norm 1. From 0 to 1, the same two functions are not
# > orthogonal:
# >
# > $$⟨1, t⟩ = \int_0^1 t \, dt = \frac{1}{2}$$
#
# "Orthogonal" does not mean that two graphs cross at a right angle. It means that their *product*
# has as much area below the axis as above it.


# %%
def places(a: float, b: float, count: int) -> Vector:
    """The middles of equal pieces of the interval from a to b."""
    return a + (b - a) * (Vector.of(range(count)) + 0.5) / count


table = []
for count in [2, 10, 100, 1000]:
    t = places(-1, 1, count)
    table.append({"samples": count, "dot product times width": (t @ t) * 2 / count})
show("The inner product of t with itself, from -1 to 1. The integral is 2/3.", table)

# %% [markdown]
# > **Question 5.** Find the inner product of $1 + t$ and $3t + t^2$, by the integral from -1 to 1.
#
# ## The best polynomial
#
# A computer is quick at adding and multiplying. So it often replaces a difficult function by a
# polynomial that is near to it on a whole interval.
#
# > **Recipe: the best approximation of a function.**
# >
# > 1. Fix the inner product, with its interval. Choose a basis of the subspace, such as
# >    $1, t, t^2$.
# > 2. Make the basis orthogonal by Gram-Schmidt.
# > 3. For each new basis function $u$, compute the weight $⟨f, u⟩/⟨u, u⟩$.
# > 4. Add the basis functions with these weights.
#
# > **Example: the best line for a root.** Approximate $f = \sqrt{t}$ by a line, from 0 to 1. Start
# > with $u_1 = 1$. Here $⟨1, 1⟩ = 1$ and $⟨t, 1⟩ = 1/2$, so Gram-Schmidt gives $u_2 = t - 1/2$. Its
# > squared norm is
# >
# > $$⟨u_2, u_2⟩ = \int_0^1 (t^2 - t + 1/4) \, dt
# > = \frac{1}{3} - \frac{1}{2} + \frac{1}{4} = \frac{1}{12}$$
# >
# > The square root is the power $t^{1/2}$, so the rule for powers applies to it too.
# >
# > $$⟨f, u_1⟩ = \int_0^1 t^{1/2} \, dt = \frac{2}{3}$$
# >
# > $$⟨f, u_2⟩ = \int_0^1 (t^{3/2} - t^{1/2}/2) \, dt = \frac{2}{5} - \frac{1}{3} = \frac{1}{15}$$
# >
# > The weights are $2/3$ and $(1/15)/(1/12) = 4/5$. So the best line is
# >
# > $$p = \frac{2}{3} + \frac{4}{5} \left(t - \frac{1}{2}\right) = \frac{4}{15} + \frac{4}{5} t$$

# %%
t = places(0, 1, 100)
explore(
    "curves",
    x=t,
    y=t**0.5,
    curves=[Vector.ones(100), t - 0.5],
    names=["1", "t - 1/2"],
    question="Make the error as small as you can with the first weight alone. Then set the "
    "second. Does the best first weight change?",
    answer="It does not, because the two functions are orthogonal. The best weights are 2/3 and "
    "4/5. The sliders come nearest to them at 0.65 and 0.8.",
)

# %% [markdown]
# Step 2 does not depend on $f$, so it is done once for each interval. The polynomials that it gives
# are called **orthogonal polynomials**.
#
# > **Example: orthogonal polynomials from -1 to 1.** We know that $u_1 = 1$ and $u_2 = t$ are
# > orthogonal already. The next power has $⟨t^2, 1⟩ = 2/3$. It has $⟨t^2, t⟩ = 0$, since $t^3$ is
# > odd. Subtract its two projections:
# >
# > $$u_3 = t^2 - \frac{2/3}{2} · 1 - 0 · t = t^2 - \frac{1}{3}$$
# >
# > Its square is $t^4 - 2t^2/3 + 1/9$. So
# >
# > $$⟨u_3, u_3⟩ = \frac{2}{5} - \frac{4}{9} + \frac{2}{9} = \frac{8}{45}$$
#
# Up to constant factors, these are the first three *Legendre polynomials*. Keep this table for the
# questions.
#
# | $u$, from -1 to 1 | $1$ | $t$ | $t^2 - 1/3$ |
# |---|---|---|---|
# | $⟨u, u⟩$ | $2$ | $2/3$ | $8/45$ |
#
# > **Example: a parabola for a corner.** Approximate $f = |t|$ from -1 to 1, by a polynomial of
# > degree at most 2. The product $|t| · t$ has opposite values on the two halves, so
# > $⟨f, u_2⟩ = 0$. The other two products have equal values on the two halves. So we double their
# > integrals from 0 to 1, where $|t| = t$.
# >
# > $$⟨f, u_1⟩ = 2 \int_0^1 t \, dt = 1$$
# >
# > $$⟨f, u_3⟩ = 2 \int_0^1 (t^3 - t/3) \, dt = \frac{1}{2} - \frac{1}{3} = \frac{1}{6}$$
# >
# > Divide by the squared norms in the table. The weights are $1/2$, 0 and $(1/6)/(8/45) = 15/16$.
# >
# > $$p = \frac{1}{2} + \frac{15}{16} \left(t^2 - \frac{1}{3}\right)
# > = \frac{3}{16} + \frac{15}{16} t^2$$
# >
# > For the error we need no new integral. We have $‖f‖^2 = ⟨t, t⟩ = 2/3$. By Pythagoras, each term
# > of $p$ adds its squared weight times $⟨u, u⟩$ to $‖p‖^2$. So
# >
# > $$‖f - p‖^2 = \frac{2}{3} - \left(\frac{1}{2}\right)^2 · 2 -
# > \left(\frac{15}{16}\right)^2 · \frac{8}{45} = \frac{1}{96}$$

# %%
t = places(-1, 1, 201)
for (panel,) in figure("32_corner"):
    panel.plot(t, abs(t), label="|t|")
    panel.plot(t, 0 * t + 1 / 2, label="the best constant")
    panel.plot(t, 3 / 16 + 15 / 16 * t**2, label="the best parabola")
    panel.set(title="Two approximations of a corner", xlabel="t")
    panel.legend()

# %% [markdown]
# The best constant is $1/2$, the first term of $p$. With an orthogonal basis, a better
# approximation keeps the old terms and only adds new ones.
#
# > **Question 6.** Find the polynomial $p$ of degree at most 2 that is nearest to $t^3$, by the
# > integral from -1 to 1.
#
# ## Fourier series
#
# Back to sound. Here the angle $t$ is in *radians*, so a full turn is $2π$, and $π$ is half a turn.
# The waves $\sin kt$ and $\cos kt$, for $k = 1, 2, 3, …$, all repeat when $t$ grows by $2π$. The
# number $k$ is their **frequency**: it counts how often they go up and down in that time. We take
# the integral inner product from $-π$ to $π$. These functions need no Gram-Schmidt.
#
# > **Theorem.** From $-π$ to $π$, the functions $1, \cos t, \sin t, \cos 2t, \sin 2t, …$ are
# > orthogonal to each other. The constant 1 has the squared norm $2π$. Each of the others has the
# > squared norm $π$.
#
# *Why.* A wave with a whole frequency has as much area below the axis as above it. So its integral
# is 0, and it is orthogonal to 1. A product of two waves is a sum of two waves, by the following
# rules of trigonometry. In them, $\cos (j - k)t$ is the cosine of the whole product $(j - k)t$.
#
# $$2 \sin jt \sin kt = \cos (j - k)t - \cos (j + k)t$$
#
# $$2 \cos jt \cos kt = \cos (j - k)t + \cos (j + k)t$$
#
# $$2 \sin jt \cos kt = \sin (j - k)t + \sin (j + k)t$$
#
# So all these products have the integral 0, with one exception. For $j = k$, the term
# $\cos (j - k)t$ is the constant 1, and its integral is $2π$. Dividing by 2 gives the squared norm
# $π$.
#
# So the weights of a projection on these functions are quotients of inner products.
#
# > **Definition.** The **Fourier coefficients** of $f$ are
# >
# > $$a_0 = \frac{⟨f, 1⟩}{2π} \qquad a_k = \frac{⟨f, \cos kt⟩}{π}
# > \qquad b_k = \frac{⟨f, \sin kt⟩}{π}$$
# >
# > The **Fourier series** of $f$ is the sum without end
# >
# > $$a_0 + a_1 \cos t + b_1 \sin t + a_2 \cos 2t + b_2 \sin 2t + …$$
#
# If we stop after some frequency, we have the best approximation of $f$ by the waves up to that
# frequency. The constant $a_0$ is the mean height of $f$. Some books call it $a_0/2$.
#
# The function $5 + 2 \sin 3t$ is a combination of these functions already. So it has $a_0 = 5$ and
# $b_3 = 2$, and every other coefficient is 0. The product $\sin t \cos t$ is not yet in that form,
# and it does not have $a_1 = b_1 = 1$. By the third rule, it is $\frac{1}{2} \sin 2t$.
#
# > **Question 7.** Find the Fourier coefficients $a_0$, $b_1$ and $a_2$ of $(1 + \sin t)^2$. You
# > need no integral.
#
# ## A real use: the organ
#
# The square wave $f$ is -1 from $-π$ to 0, and 1 from 0 to $π$. It has a jump, but the integrals
# still make sense. The theorems hold for functions with a few jumps too, if we ignore their values
# at the jumps.
#
# > **Example: the square wave.** The products $f · 1$ and $f \cos kt$ have opposite values at $t$
# > and $-t$. So their integrals are 0, and every $a_k$ is 0. The organ needs no cosines.
# >
# > The product $f \sin kt$ has equal values at $t$ and $-t$. So we double its integral from 0 to
# > $π$, where $f = 1$. An *antiderivative* of $\sin kt$ is $-(\cos kt)/k$. This is a function whose
# > derivative is $\sin kt$. The integral is its value at the right end, minus its value at the left
# > end. So
# >
# > $$b_k = \frac{2}{π} \int_0^π \sin kt \, dt = \frac{2}{π} · \frac{1 - \cos kπ}{k}$$
# >
# > For an even $k$, $\cos kπ$ is 1, and $b_k = 0$. For an odd $k$ it is -1, and $b_k = 4/(kπ)$. The
# > Fourier series is
# >
# > $$\frac{4}{π} \left(\sin t + \frac{\sin 3t}{3} + \frac{\sin 5t}{5} + …\right)$$
# >
# > So the organ should play only the odd frequencies. The first three get the strengths
# > $4/π ≈ 1.27$, $4/(3π) ≈ 0.42$ and $4/(5π) ≈ 0.25$.


# %%
def square_wave(t: float) -> float:
    return 1 if t > 0 else -1


def tone(k: int, t: Vector) -> Vector:
    return (k * t).map(math.sin)


t = places(-math.pi, math.pi, 100)
explore(
    "curves",
    x=t,
    y=t.map(square_wave),
    curves=[tone(1, t), tone(2, t), tone(3, t), tone(4, t), tone(5, t)],
    names=["sin t", "sin 2t", "sin 3t", "sin 4t", "sin 5t"],
    question="Play the organ. Set one weight after another so that the error is least. Which "
    "tones only make it worse?",
    answer="The even frequencies only make it worse. The best places for the sliders are 1.25, "
    "0, 0.4, 0 and 0.25. For the third, 0.45 is about as good.",
)

# %% [markdown]
# How near do we come? The square of $f$ is 1, so $‖f‖^2 = 2π$. Each tone takes $π b_k^2$ away from
# the squared error. The first tone removes $8/π^2 ≈ 0.81$ of the whole, which is most of it. The
# frequencies 1, 3 and 5 together remove the share
#
# $$\frac{8}{π^2} \left(1 + \frac{1}{9} + \frac{1}{25}\right) ≈ 0.93$$
#
# With more and more tones, the squared error goes to 0. That is true for every continuous function,
# and for those with a few jumps. We do not prove it here.
#
# A real sound has no formula, only samples. So a computer uses their dot products in place of the
# integrals. Programs that compress music, or that tune a guitar, begin with such sums.

# %%
t = places(-math.pi, math.pi, 600)
f = t.map(square_wave)
table = []
for k in range(1, 6):
    u = tone(k, t)
    by_integral = 2 * (1 - math.cos(k * math.pi)) / (k * math.pi)
    table.append({"frequency": k, "by samples": (f @ u) / (u @ u), "by the integral": by_integral})
show("The weights of the sines in the square wave.", table, decimals=3)

# %% [markdown]
# ## Break it: expect a small error everywhere
#
# A small norm says that the *area* under the squared error is small. It does not say that the error
# is small at each place. Add more tones, and watch the highest point of the sum.

# %%
for (panel,) in figure("32_square_wave"):
    panel.plot(t, f, label="the square wave")
    for highest in [5, 25]:
        sound = Vector.zeros(len(t))
        for k in range(1, highest + 1, 2):
            sound = sound + 4 / (k * math.pi) * tone(k, t)
        panel.plot(t, sound, label="frequencies up to " + str(highest))
    panel.set(title="The peak beside a jump gets narrower, but it stays", xlabel="t")
    panel.legend()

# %% [markdown]
# Beside each jump, the sum rises to about 1.18, however many more tones we add. The peak only gets
# narrower, so that its area goes to 0. This is called the *Gibbs phenomenon*. You can see it as
# faint lines beside sharp edges in a strongly compressed photograph.
#
# ## Break it: forget the interval
#
# The table of orthogonal polynomials belongs to the interval from -1 to 1. From 0 to 1, the
# functions 1 and $t$ are not orthogonal. Suppose that we add the projections of $\sqrt{t}$ on them
# anyway.
#
# $$\frac{2/3}{1} · 1 + \frac{2/5}{1/3} t = \frac{2}{3} + \frac{6}{5} t$$
#
# This line lies above $\sqrt{t}$ on the whole interval. Both terms try to supply the mean height,
# so we get it almost twice. Whenever the interval, the weights or the places of the samples change,
# check the orthogonality again.
#
# ## What to remember
#
# - An inner product is symmetric, linear and positive. It gives lengths, distances and right
#   angles.
# - Weighted dot products, sums over enough samples, and integrals of products are inner products.
# - Pythagoras, projection and Gram-Schmidt work in every inner product.
# - With an orthogonal basis, the best approximation of $f$ gives each basis vector $u$ the weight
#   $⟨f, u⟩/⟨u, u⟩$.
# - From $-π$ to $π$, the constant, the sines and the cosines are orthogonal. Their weights are the
#   Fourier coefficients.
# - "Best" means the least norm of the error. The error may still be large at some places.
#
# ## Questions
#
# > **Question 8.** Use the samples at 0, 1 and 2. Apply Gram-Schmidt to $1, t, t^2$, and do not
# > scale. Give the polynomials $u_2$ and $u_3$.
#
# > **Question 9.** How many degrees is the angle between the functions 1 and $t$? Use the integral
# > from 0 to 1.
#
# > **Question 10.** Find the best line $p$ for $t^2$, by the integral from 0 to 1.
#
# > **Question 11.** Find the polynomial $p$ of degree at most 2 that is nearest to $t^4$, by the
# > integral from -1 to 1.
#
# > **Question 12.** A *sawtooth wave* is $f = t$ from $-π$ to $π$. Find its Fourier coefficients
# > $a_1$, $b_1$, $b_2$ and $b_3$. An antiderivative of $t \sin kt$ is
# > $(\sin kt)/k^2 - (t \cos kt)/k$.
#
# > **Question 13.** For 2×2 matrices, let $⟨A, B⟩$ be the sum of the four products $a_{ij} b_{ij}$.
# > Find the multiple $cI$ of the identity that is nearest to $A = [5 2; -1 3]$. Give $c$, and the
# > distance.
#
# > **Question 14.** "If two functions are orthogonal from 0 to 1, and neither is the zero function,
# > then at least one of them has a negative value." Is this true or false for continuous functions?
# > Give a reason or a counterexample.
#
# > **Question 15.** Explain why the best polynomial of degree at most 3 is never further from $f$
# > than the best one of degree at most 2. When are they equally far?
#
#     fromscratch practice --questions inner_products  # Hints, checks and solutions.
#
# ## In the library
#
# - `project`, in `fromscratch/linalg/geometry.py`: given Vectors of samples, it finds the best
#   approximation of a function.
# - `gram_schmidt`, in `fromscratch/linalg/gram_schmidt.py`: given the samples of $1, t, t^2$ as
#   columns, it finds the samples of orthogonal polynomials.
#
# ## Exercises
#
# - `fromscratch check weighted_line`: fit a line when some points deserve more trust.
# - `fromscratch check polynomial_inner`: compute the integral inner product with no samples.
# - `fromscratch check line_for_function`: replace a function by a line, on any interval.
# - `fromscratch check tone_strength`: measure one tone in a recording, although it is shifted in
#   time.
