/** The box of a matrix's three columns, whose volume is the size of the determinant. */

import { Card, COLOURS, type Figure } from "../card";
import { dot, range } from "../maths";
import { exact, INDEX, listed, slider } from "./numbers";
import { ballAround, frame, grown, Scene } from "./scene";
import {
  basisOf,
  type Cube,
  combination,
  cross,
  EACH,
  norm,
  pairsOf,
  plus,
  TINY,
  type Triple,
  three,
  transposed,
  ZERO,
} from "./triples";
import { bestView } from "./view";

const FLAT = ["are zero", "lie on one line", "lie in one plane"];

const cornersOf = (columns: Cube) =>
  range(8).map((k) => combination([k & 1, (k >> 1) & 1, k >> 2], columns));

export const box: Figure<{ A: Cube }> = (host, given) => {
  const start = transposed(given.A);
  const [first, second, third] = start;
  const base = cross(first, second);
  const card = new Card(host, given, frame("The box of the three columns of A"));
  const normals = pairsOf(start).map(([v, w]) => cross(v, w));
  const scene = new Scene(card.plane, bestView(normals.filter(norm), start));
  const ball = ballAround(cornersOf(start));
  const sliders = three((i) => {
    const flat = Math.abs(base[i]) > TINY ? [third[i] - dot(base, third) / base[i]] : [];
    return slider(card, `a${INDEX[i]}₃`, third[i], flat);
  });
  card.show(() => {
    const columns: Cube = [first, second, three((i) => sliders[i]())];
    const rank = basisOf(columns).length;
    const volume = rank < 3 ? 0 : dot(base, columns[2]);
    const colour = volume < 0 ? "four" : volume ? "three" : "muted";
    scene.show(grown(ball, cornersOf(columns)), () => {
      scene.floor();
      for (const i of EACH) {
        const [u = ZERO, v = ZERO] = columns.filter((_, j) => j !== i);
        const side = (at: Triple) => [at, plus(at, u), plus(plus(at, u), v), plus(at, v)];
        for (const at of [ZERO, columns[i]]) scene.face(side(at), `${colour} glass side-${i}`);
        for (const at of side(ZERO)) scene.path([at, plus(at, columns[i])], `${COLOURS[i]} crease`);
      }
      for (const i of EACH) scene.arrow(columns[i], `${COLOURS[i]} heavy`, `a${INDEX[i]}`);
    });
    const hand = volume < 0 ? "left" : "right";
    return [
      ...three((i) => [`column a${INDEX[i]}`, listed(columns[i]), COLOURS[i]] as const),
      ["determinant", exact(volume), colour],
      volume
        ? `The volume is ${exact(Math.abs(volume))}. The columns are ${hand}-handed.`
        : `The volume is 0: the columns ${FLAT[rank]}, so A has no inverse.`,
    ];
  });
};
