/** The figures to drag. A chapter places one with `explore`: see display/exploring.py. */

import "./figures.css";
import { button, onDemand } from "../dom";
import type { Figure } from "./card";

/** A page downloads only the files that its figures are in. */
const FIGURES: Record<string, () => Promise<Figure<never>>> = {
  span: async () => (await import("./vectors")).span,
  projection: async () => (await import("./vectors")).projection,
  map: async () => (await import("./vectors")).map,
  eigenvectors: async () => (await import("./vectors")).eigenvectors,
  dot: async () => (await import("./dot")).dot,
  lines: async () => (await import("./lines")).lines,
  compose: async () => (await import("./maps")).compose,
  basis: async () => (await import("./maps")).basis,
  ellipse: async () => (await import("./maps")).ellipse,
  orbit: async () => (await import("./dynamics")).orbit,
  flow: async () => (await import("./dynamics")).flow,
  chain: async () => (await import("./chain")).chain,
  curves: async () => (await import("./curves")).curves,
  spread: async () => (await import("./statistics")).spread,
  components: async () => (await import("./statistics")).components,
  outlier: async () => (await import("./data")).outlier,
  residuals: async () => (await import("./data")).residuals,
  overfitting: async () => (await import("./data")).overfitting,
  slope: async () => (await import("./downhill")).slope,
  gradient: async () => (await import("./downhill")).gradient,
  descent: async () => (await import("./descent")).descent,
  lesson: async () => (await import("./descent")).lesson,
  neighbours: async () => (await import("./classes")).neighbours,
  boundary: async () => (await import("./classes")).boundary,
  layers: async () => (await import("./layers")).layers,
  span_in_space: async () => (await import("./space")).IN_SPACE.span_in_space,
  planes: async () => (await import("./space")).IN_SPACE.planes,
  spaces: async () => (await import("./space")).IN_SPACE.spaces,
  box: async () => (await import("./space")).IN_SPACE.box,
  plane_projection: async () => (await import("./space")).IN_SPACE.plane_projection,
  quadratic_form: async () => (await import("./space")).IN_SPACE.quadratic_form,
};

export async function mount(host: HTMLElement): Promise<void> {
  const { figure = "", given = "" } = host.dataset;
  const load = FIGURES[figure];
  if (!load) throw new Error(`There is no figure called ${figure}.`);
  const draw = await onDemand(load(), host);
  const again = button(
    "Start again",
    () => {
      start();
      again.focus();
    },
    "again",
  );
  function start(): void {
    draw?.(host, JSON.parse(given) as never);
    host.querySelector(".stage")?.after(again);
  }
  start();
}
