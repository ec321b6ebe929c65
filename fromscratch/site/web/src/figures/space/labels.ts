/** Putting each label beside its object, clear of the lines and of the other labels. */

import { add, dot, length, minus, type Point, range, sum, times } from "../maths";
import type { Plane } from "../plane";

export interface Label {
  words: string;
  style: string;
  /** It may stand beside any of these. */
  places: Point[];
}

/** A segment to keep clear of, and how much that matters. */
export type Stroke = readonly [from: Point, to: Point, weight: number];

const WAYS = range(12).map((i): Point => [Math.cos(i * 0.5236), Math.sin(i * 0.5236)]);

/** The plane's units must be those of its picture. Earlier labels get the better places. */
export function writeLabels(plane: Plane, labels: Label[], strokes: Stroke[]): void {
  const [right, top] = [plane.frame.x[1], plane.frame.y[1]];
  // The captions, the knob and a title have their places already.
  const taken: [middle: Point, half: Point][] = [
    [
      [0, 8 - top],
      [right, 10],
    ],
    [
      [20 - right, 20 - top],
      [28, 28],
    ],
    [
      [20 - right, top - 12],
      [75, 12],
    ],
  ];
  const marks = strokes.flatMap(([from, to, weight]) => {
    const count = Math.ceil(length(minus(to, from)) / 7) + 1;
    const at = (i: number) => add(from, times((i + 0.5) / count, minus(to, from)));
    return range(count).map((i) => ({ at: at(i), weight }));
  });
  for (const { words, style, places } of labels) {
    const half: Point = [3 + words.length * (style.includes("name") ? 4.3 : 4.2), 9];
    const covers = (middle: Point, at: Point, [x, y]: Point) =>
      Math.abs(at[0] - middle[0]) < half[0] + x && Math.abs(at[1] - middle[1]) < half[1] + y;
    let [best, least]: [Point, number] = [[0, 0], Infinity];
    for (const place of places) {
      const near = marks.filter(({ at }) => covers(place, at, [half[0] + 22, half[1] + 22]));
      for (const [way, gap] of WAYS.flatMap((way) => [7, 20].map((gap) => [way, gap] as const))) {
        const at = add(place, [way[0] * (half[0] + gap), way[1] * (half[1] + gap)]);
        const isOut = Math.abs(at[0]) + half[0] > right || Math.abs(at[1]) + half[1] > top;
        let cost = gap / 5 - dot(way, place) / (1 + length(place)) + (isOut ? 200 : 0);
        cost -= length(place) / 15; // The outermost place is the least likely to be hidden.
        cost += sum(taken.map(([middle, size]) => (covers(at, middle, size) ? 100 : 0)));
        if (cost >= least) continue;
        for (const mark of near) if (covers(at, mark.at, [2, 2])) cost += mark.weight;
        if (cost < least) [best, least] = [at, cost];
      }
    }
    if (least >= 80) continue; // There is no room, and the readout has the same colours.
    taken.push([best, half]);
    plane.text(best, words, style);
  }
}
