/** Combinations in space: reaching a target, and coming as near to it as a plane allows. */

import { Card, COLOURS, type Figure } from "../card";
import { dot, range } from "../maths";
import { exact, INDEX, listed, rounded, SHAPES, slider } from "./numbers";
import { ballAround, frame, grown, Scene } from "./scene";
import {
  basisOf,
  bestWeights,
  combination,
  distance,
  norm,
  normalsOf,
  plus,
  projected,
  scaled,
  TINY,
  type Triple,
  unit,
  ZERO,
} from "./triples";
import { bestView } from "./view";

/** What both figures have. The function that it returns draws the present combination. */
function weighing(card: Card, vectors: Triple[], names: string[], b: Triple, span: string) {
  const basis = basisOf(vectors);
  const nearest = projected(b, basis);
  const miss = plus(b, nearest, -1);
  const isInSpan = norm(miss) < TINY;
  // From nearly beside the span, and on the side of b, it is clear that b is not in it.
  const beside = (eye: Triple) => -7 * Math.abs(dot(eye, unit(miss)) - 0.33);
  const view = bestView(normalsOf(vectors), [...vectors, b], isInSpan ? undefined : beside);
  const scene = new Scene(card.plane, view);
  const ones = vectors.map(() => 1);
  if (distance(combination(ones, vectors), nearest) < TINY) ones[ones.length - 1] = 0;
  const ball = ballAround([...vectors, b, nearest, combination(ones, vectors)]);
  const sliders = bestWeights(vectors, b).map((best, i) =>
    slider(card, `x${INDEX[i]}, the weight of ${names[i]}`, ones[i] ?? 1, [best]),
  );
  return (name: string) => {
    const weights = sliders.map((weight) => weight());
    const stages = range(vectors.length + 1).map((i) => combination(weights.slice(0, i), vectors));
    const total = combination(weights, vectors);
    const isNearest = distance(total, nearest) < TINY;
    scene.show(grown(ball, stages), () => {
      scene.floor();
      scene.subspace(vectors, vectors.length < 3 ? "three" : "muted", span);
      const [first = ZERO, second = ZERO] = vectors;
      if (basis.length === 2 && basisOf([first, second]).length === 2) {
        for (const k of range(25)) {
          scene.line(scaled(k - 12, first), second, "muted lattice", 0);
          scene.line(scaled(k - 12, second), first, "muted lattice", 0);
        }
      }
      for (const i of range(vectors.length)) {
        scene.path(stages.slice(i, i + 2), `${COLOURS[i]} dashed`);
      }
      scene.path([total, b], "ink dotted");
      if (!isInSpan && basis[0]) {
        scene.path([nearest, b], "muted thin");
        scene.corner(nearest, miss, norm(nearest) > TINY ? scaled(-1, nearest) : basis[0]);
      }
      scene.drop(b, "ink");
      scene.dot(b, "ink", 7);
      scene.label([b], "b", "ink name");
      scene.arrow(total, "four heavy", name);
      for (const [i, v] of vectors.entries()) scene.arrow(v, COLOURS[i] ?? "", names[i]);
    });
    return { total, isNearest, isInSpan };
  };
}

export const spanInSpace: Figure<{ vectors: Triple[]; b: Triple }> = (host, given) => {
  const { vectors, b } = given;
  const card = new Card(host, given, frame("Vectors in space, their span, one combination and b"));
  const names = vectors.map((_, i) => `v${INDEX[i]}`);
  const draw = weighing(card, vectors, names, b, "span");
  card.show(() => {
    const { total, isNearest, isInSpan } = draw("");
    const news = isInSpan ? " You have reached b." : " No combination is nearer to b.";
    return [
      ...vectors.map((v, i) => [names[i] ?? "", listed(v), COLOURS[i]] as const),
      [names.map((name, i) => `x${INDEX[i]}${name}`).join(" + "), listed(total), "four"],
      ["b", listed(b)],
      ["distance from b", rounded(distance(total, b))],
      `The span is ${SHAPES[basisOf(vectors).length]}.${isNearest ? news : ""}`,
    ];
  });
};

export const planeProjection: Figure<{ v: Triple; w: Triple; b: Triple }> = (host, given) => {
  const { v, w, b } = given;
  const card = new Card(host, given, frame("The plane of v and w, a point p in it, and b"));
  const draw = weighing(card, [v, w], ["v", "w"], b, "plane");
  card.show(() => {
    const { total, isNearest, isInSpan } = draw("p");
    const error = plus(b, total, -1);
    const news = isInSpan
      ? "You have reached b. It is in the plane, so it is its own projection."
      : "p is the projection of b. The error is at a right angle to the plane.";
    return [
      ["p = x₁v + x₂w", listed(total), "four"],
      ["error b − p", listed(error)],
      ["distance to b", rounded(norm(error))],
      ["v · (b − p)", exact(dot(v, error)), "one"],
      ["w · (b − p)", exact(dot(w, error)), "two"],
      isNearest ? news : "Another point of the plane is nearer to b.",
    ];
  });
};
