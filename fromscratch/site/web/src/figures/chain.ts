/** The chances of a Markov chain's states, step by step. */

import { Card, COLOURS, type Figure, type Reading } from "./card";
import { dot, type Numbers, net, type Point, range } from "./maths";
import { about, stepCount } from "./numerals";
import type { Frame } from "./plane";

const frameFor = (steps: number): Frame => ({
  label: "The chance of each state after each step",
  x: steps > 10 ? [-4, 39] : [-1.3, 13],
  y: [-0.18, 1.12],
  height: 300,
  axes: ["steps", "chance"],
});

export const chain: Figure<{ P: Numbers[]; x: Numbers; states: string[] }> = (host, given) => {
  const { P, states } = given;
  const card = new Card(host, given, frameFor(0));
  const { plane } = card;
  const next = (x: Numbers) => P.map((row) => dot(row, x));
  const change = (x: Numbers) => Math.max(...next(x).map((p, i) => Math.abs(net(p, -(x[i] ?? 0)))));
  const only = states.map((state, i) => [`all in ${state}`, states.map((_, j) => Number(i === j))]);
  let start = given.x;
  card.menu<Numbers>("start", { "as given": start, ...Object.fromEntries(only) }, (chosen) => {
    start = chosen;
  });
  const steps = card.steps(3);
  card.show(() => {
    plane.frame = frameFor(steps());
    plane.clear();
    const history = [start];
    for (const k of range(steps())) history.push(next(history[k] ?? start));
    const readings = states.map((state, i): Reading => {
      const points = history.map((x, k): Point => [k, x[i] ?? 0]);
      const end = points.at(-1) ?? [0, 0];
      plane.path(points, `${COLOURS[i]}`);
      for (const point of points) plane.dot(point, `${COLOURS[i]} solid`, point === end ? 5 : 2.5);
      plane.label(end, state, `${COLOURS[i]} note`, [1, 0]);
      return [state, `${about(start[i] ?? 0)} → ${about(end[1])}`, COLOURS[i] ?? ""];
    });
    const isSlow = change(history.at(-1) ?? start) < 0.001;
    const slow = isSlow ? "The next step changes each chance by less than 0.001." : "";
    return [
      ["", `start → after ${stepCount(steps())}`],
      ...readings,
      change(start) === 0 ? "This start is steady: a step does not change it." : slow,
    ];
  });
};
