/** The controls for one part of an answer: boxes to fill in, or words to choose from. */

import { button, element, fill, findAll, respond } from "../dom";
import type { Part } from "../python/protocol";
import { EntryGrid } from "./grid";

const LARGEST = 8;
let groups = 0;

export interface Control {
  host: HTMLElement;
  entries: string[][];
  box?(i: number, j: number): HTMLInputElement | undefined;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** One choice alone can be ticked and unticked. */
export function choices(name: string, values: string[]): Control {
  const attributes = { type: values.length > 1 ? "radio" : "checkbox", name: `choice-${++groups}` };
  const labels = values.map((value) =>
    element(
      "label",
      {},
      element("input", { ...attributes, value }),
      value.length > 1 ? capitalised(value) : `(${value})`,
    ),
  );
  const host = element(
    "div",
    { class: "part choices", role: "group", "aria-label": name || "Choose" },
    name !== "" && element("span", {}, name.length > 2 ? `${capitalised(name)}:` : `${name}:`),
    ...labels,
  );
  const inputs = findAll<HTMLInputElement>("input", host);
  return {
    host,
    get entries() {
      return [[inputs.find((input) => input.checked)?.value ?? ""]];
    },
    set entries(rows) {
      for (const input of inputs) input.checked = input.value === rows[0]?.[0];
    },
  };
}

/** In a solution set, the first vector is a solution and the others are directions. */
export function boxes(part: Part, isSolutionSet: boolean, onResize: () => void): Control {
  const { name, kind, rows, columns } = part;
  const vectorName = (i: number) =>
    isSolutionSet ? (i ? `Direction ${i}` : "One solution") : `Vector ${i + 1}`;
  const boxName = (i: number, j: number) => {
    const row = { vectors: vectorName(i), matrix: `Row ${i + 1}` }[kind as string];
    const entry = columns === 1 && !row ? "" : `entry ${j + 1}`;
    const words = [row, entry].filter(Boolean).join(", ");
    return name
      ? [name, words.toLowerCase()].filter(Boolean).join(", ")
      : capitalised(words || "your number");
  };
  const naming = kind === "vectors" ? { box: boxName, row: vectorName } : { box: boxName };
  const grid = new EntryGrid(naming, kind === "formula");
  grid.host.dataset.kind = kind;

  const limit = element("span", { class: "status", role: "status" });
  const counts = [element("span"), element("span")] as const;
  const uncounted = isSolutionSet ? 1 : 0;
  function resize(height: number, width: number): void {
    grid.resize(rows ?? Math.min(height, LARGEST), columns ?? Math.min(width, LARGEST));
    fill(counts[0], String(grid.size[0] - uncounted));
    fill(counts[1], String(grid.size[1]));
    fill(limit);
  }

  function stepper(side: 0 | 1, one: string, many: string): HTMLElement {
    const step = (sign: string, label: string, change: number) => {
      const made = button(sign, () => {
        const { size } = grid;
        size[side] += change;
        if (size[side] < 1) return respond(limit, `There cannot be fewer ${many}.`);
        if (size[side] > LARGEST) return respond(limit, `There cannot be more ${many}.`);
        resize(...size);
        onResize();
      });
      made.ariaLabel = name ? `${label} of ${name}` : label;
      return made;
    };
    const add = `Add ${one === "entry" ? "an" : "a"} ${one}`;
    const keys = [step("−", `Remove the last ${one}`, -1), counts[side], step("+", add, 1)];
    return element("span", { class: "stepper" }, capitalised(many), ...keys);
  }

  const row = kind === "matrix" ? "row" : isSolutionSet ? "direction" : "vector";
  const sizes = element(
    "div",
    { class: "sizes" },
    rows === null && stepper(0, row, `${row}s`),
    columns === null &&
      (kind === "matrix" ? stepper(1, "column", "columns") : stepper(1, "entry", "entries")),
    limit,
  );
  const sign = kind === "vectors" || kind === "list" ? ":" : " =";
  const host = element(
    "div",
    { class: "part", role: "group", "aria-label": name || "Boxes" },
    (rows === null || columns === null) && sizes,
    element(
      "div",
      { class: "named" },
      name !== "" && element("span", {}, name + sign),
      element("div", { class: "scrolls" }, grid.host),
    ),
    kind === "formula" &&
      element("p", { class: "status" }, `A formula in ${part.letter}. Type a power with ^.`),
    grid.extraKeys(),
  );
  const control: Control = {
    host,
    box: (i, j) => grid.box(i, j),
    get entries() {
      return grid.entries;
    },
    set entries(given) {
      resize(given.length || (kind === "matrix" ? 2 : 1), given[0]?.length ?? 2);
      grid.entries = given;
    },
  };
  control.entries = [];
  return control;
}
