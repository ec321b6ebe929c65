/** The numbers of readouts and sliders. */

import type { Card } from "../card";
import { type Numbers, range, shown } from "../maths";
import { TINY } from "./triples";

export const INDEX = ["₁", "₂", "₃"] as const;
export const SHAPES = ["just the origin", "a line", "a plane", "all of space"];

/** Two decimals, or more for a small number, so that only zero is shown as 0. */
export function rounded(value: number): string {
  const size = Math.abs(value);
  return size < TINY ? "0" : shown(value, Math.max(2, 1 - Math.floor(Math.log10(size))));
}

/** The least number up to 200 that makes all of these whole. */
export const denominator = (values: Numbers): number | undefined =>
  range(201).find((k) => k && values.every((x) => Math.abs(k * x - Math.round(k * x)) < TINY));

/** As a short decimal or a simple fraction, if it is one. */
export function exact(value: number): string {
  const below = denominator([value]);
  if (Math.abs(value - Number(value.toFixed(4))) < TINY) return shown(value, 4);
  return below ? `${shown(value * below)}/${below}` : rounded(value);
}

export const listed = (v: Numbers): string => `(${v.map(exact).join(", ")})`;

/** It has the halves up to 5 or more. It also stops exactly at the start and at the wanted values. */
export function slider(card: Card, label: string, start: number, wanted: Numbers = []) {
  const needed = Math.max(4, 1.5 * Math.abs(start), ...wanted.map(Math.abs));
  const reach = Math.min(60, Math.ceil(needed) + 1);
  const steps = range(4 * reach + 1)
    .map((i) => i / 2 - reach)
    .filter((x) => Math.abs(x) < 10 || Number.isInteger(x));
  const stops = [start, ...steps, ...wanted]
    .filter((x, i, all) => all.findIndex((y) => Math.abs(x - y) < TINY) === i)
    .sort((x, y) => x - y);
  return card.slider(label, stops, start, exact);
}
