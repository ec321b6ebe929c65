/** The figures to drag. placement.json says where in the chapters each one goes. */

import "./figures.css";
import type { Figure } from "./card";
import { outlier, overfitting, residuals } from "./data";
import { descent, lesson } from "./descent";
import { lines } from "./lines";
import { determinant, eigenvectors, map, projection, span } from "./vectors";

const FIGURES: Record<string, Figure> = {
  descent,
  determinant,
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

export function mount(name: string, host: HTMLElement): void {
  const figure = FIGURES[name];
  if (!figure) throw new Error(`There is no figure called ${name}.`);
  figure(host, JSON.parse(host.dataset.flats ?? "null"));
}
