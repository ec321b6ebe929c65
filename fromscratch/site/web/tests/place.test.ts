import assert from "node:assert/strict";
import { test } from "node:test";
import { lastPlace, notePlace } from "../src/saving/progress";
import type { Store } from "../src/saving/store";

test("Continue leads to an assignment, whatever its name", () => {
  const store = new Map<string, string>() as unknown as Store;
  for (const name of ["week2", "week-2", "Übung 1", "no. 3 (50%) #2"]) {
    const main = { dataset: { path: `assignments/${name}.html`, title: "Week 2" } };
    Object.assign(globalThis, { document: { querySelector: () => main } });
    notePlace(store);
    const path = `assignments/${encodeURIComponent(name)}.html`;
    assert.deepEqual(lastPlace(store), { path, title: "Week 2" });
  }
});
