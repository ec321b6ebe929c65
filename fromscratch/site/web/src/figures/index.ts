/** The figures to drag. A chapter places one with `explore`: see display/exploring.py. */

import "./figures.css";
import type { Figure } from "./card";
import { outlier, overfitting, residuals } from "./data";
import { descent, lesson } from "./descent";
import { lines } from "./lines";
import { IN_SPACE } from "./space";
import { eigenvectors, map, projection, span } from "./vectors";

const FIGURES: Record<string, Figure<never>> = {
  ...IN_SPACE,
  descent,
  eigenvectors,
  lesson,
  lines,
  map,
  outlier,
  overfitting,
  projection,
  residuals,
  span,
};

export function mount(host: HTMLElement): void {
  const { figure = "", given = "" } = host.dataset;
  const draw = FIGURES[figure];
  if (!draw) throw new Error(`There is no figure called ${figure}.`);
  draw(host, JSON.parse(given) as never);
}
