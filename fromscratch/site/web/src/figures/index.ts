/** The figures to drag. A chapter places one with `explore`: see display/exploring.py. */

import "./figures.css";
import { button } from "../dom";
import type { Figure } from "./card";
import { chain } from "./chain";
import { boundary, neighbours } from "./classes";
import { curves } from "./curves";
import { outlier, overfitting, residuals } from "./data";
import { descent, lesson } from "./descent";
import { dot } from "./dot";
import { gradient, slope } from "./downhill";
import { flow, orbit } from "./dynamics";
import { lines } from "./lines";
import { basis, compose, ellipse } from "./maps";
import { IN_SPACE } from "./space";
import { components, spread } from "./statistics";
import { eigenvectors, map, projection, span } from "./vectors";

const FIGURES: Record<string, Figure<never>> = {
  ...IN_SPACE,
  basis,
  boundary,
  chain,
  components,
  compose,
  curves,
  descent,
  dot,
  eigenvectors,
  ellipse,
  flow,
  gradient,
  lesson,
  lines,
  map,
  neighbours,
  orbit,
  outlier,
  overfitting,
  projection,
  residuals,
  slope,
  span,
  spread,
};

export function mount(host: HTMLElement): void {
  const { figure = "", given = "" } = host.dataset;
  const draw = FIGURES[figure];
  if (!draw) throw new Error(`There is no figure called ${figure}.`);
  draw(host, JSON.parse(given) as never);
  const restart = () => {
    mount(host);
    host.querySelector<HTMLElement>(".again")?.focus();
  };
  host.querySelector(".stage")?.after(button("Start again", restart, "again"));
}
