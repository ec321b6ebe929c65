/** Descent with the rate and the scaling as controls, and the front page's race. */

import { button, element, fill } from "../dom";
import { Card, type Figure } from "./card";
import { centre, minMax, ORIGIN, range, roundUp, shown, zScores } from "./maths";
import { Plane } from "./plane";
import { type Data, MOST_STEPS, Valley } from "./valley";

const RATES = range(5)
  .flatMap((power) =>
    [1, 1.3, 1.5, 2, 3, 5, 7, 9.5].map((digits) => Number(`${digits}e${power - 5}`)),
  )
  .concat(1, 1.3);

export const descent: Figure<Data> = (host, data) => {
  const label = "Contours of the cost, and the path of descent";
  const valleys = {
    "raw features": new Valley(data, (x) => x),
    centred: new Valley(data, centre),
    "min-max": new Valley(data, minMax),
    "z-scores": new Valley(data, zScores),
  };
  let valley = valleys["raw features"];
  const card = new Card(host, data, valley.frame(label));
  const stride = (): [number, number] => {
    const { x, y } = card.plane.frame;
    return [roundUp((x[1] - x[0]) / 150), roundUp((y[1] - y[0]) / 112)];
  };
  const grip = { label: "The start", colour: "two", step: stride() };
  const start = card.handle(ORIGIN, grip);
  card.menu("scaling", valleys, (chosen) => {
    valley = chosen;
    card.plane.frame = valley.frame(label);
    grip.step = stride();
    start.at = ORIGIN;
  });
  const rate = card.slider("learning rate", RATES, 0.0001, (value) => shown(value, 6));
  card.show(() => {
    const run = valley.descend(start.at, rate());
    valley.draw(card.plane, run.trail);
    const verdicts = {
      arrived: `Within 1% of the least cost after ${steps(run.steps)}.`,
      diverged: "It diverges: each step overshoots by more than the last.",
      "gave up": `Still not within 1% of the least cost after ${steps(MOST_STEPS)}.`,
    };
    return [verdicts[run.end]];
  });
};

const RACE_SECONDS = 9;

/** Both runners take the same number of steps, on a clock that keeps speeding up. */
export const lesson: Figure<Data> = (host, data) => {
  const lanes = [
    lane("Raw features", new Valley(data, (x) => x), 0.0001),
    lane("The same, as z-scores", new Valley(data, zScores), 0.1),
  ];
  const last = Math.max(...lanes.map(({ total }) => total));
  const clock = element("input", { type: "range", min: "0", max: "1", step: "0.002" });
  let frame = 0;

  function showTime(): void {
    const step = Math.round((last + 1) ** clock.valueAsNumber) - 1;
    clock.setAttribute("aria-valuetext", steps(step));
    for (const each of lanes) each.show(step);
  }

  function play(): void {
    const began = performance.now();
    const tick = () => {
      clock.valueAsNumber = Math.min(1, (performance.now() - began) / (1000 * RACE_SECONDS));
      showTime();
      if (clock.valueAsNumber < 1) frame = requestAnimationFrame(tick);
    };
    cancelAnimationFrame(frame);
    tick();
  }

  clock.addEventListener("input", () => {
    cancelAnimationFrame(frame);
    showTime();
  });
  const scrubber = element("label", {}, element("span", {}, "Time"), clock);
  const controls = element("div", { class: "clock" }, button("Run again", play), scrubber);
  fill(host, element("div", { class: "race" }, ...lanes.map(({ view }) => view), controls));
  clock.valueAsNumber = 1;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) showTime();
  else play();
};

function lane(title: string, valley: Valley, rate: number) {
  const run = valley.descend(ORIGIN, rate);
  const plane = new Plane(valley.frame(`${title}: the path of descent across the cost's contours`));
  const [count, state] = [element("b", { class: "count" }), element("span")];
  const heading = element("p", { class: "heading" }, element("span", {}, title), count);
  const view = element("div", { class: "lane" }, heading, plane.element, element("p", {}, state));
  let drawn = -1;

  function show(step: number): void {
    const trail = run.trail.filter((each) => each.step <= step);
    if (trail.length === drawn) return;
    drawn = trail.length;
    plane.clear();
    valley.draw(plane, trail);
    const { step: taken = 0, cost = 0 } = trail.at(-1) ?? {};
    const hasArrived = taken === run.steps;
    count.textContent = steps(taken);
    count.classList.toggle("three", hasArrived);
    state.textContent = hasArrived
      ? `Rate ${rate}. Within 1% of the least cost.`
      : `Rate ${rate}. The cost is ${shown(cost / valley.leastCost, 2)} times the least.`;
  }
  return { view, show, total: run.steps };
}

const steps = (count: number): string => `${shown(count)} ${count === 1 ? "step" : "steps"}`;
