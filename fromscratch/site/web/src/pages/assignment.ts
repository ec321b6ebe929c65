/** An assignment's page: what is left to do, the student's own problems, and the download. */

import { button, element, fill, find, findAll, pageData, reveal } from "../dom";
import { Homework } from "../practice/homework";
import { pointsOf, total } from "../practice/points";
import type { Item, ProblemSet } from "../python/protocol";
import { STATUS_WORDS, type Status, statusOf } from "../saving/answers";
import { chooseSheet, countTried, openSheet, otherSheets } from "../saving/homework";
import { notePlace } from "../saving/progress";
import type { Store } from "../saving/store";
import { offerWork } from "../saving/warning";

/** What the builder leaves in the page. `points` are those of the exercises. */
export interface Plan {
  name: string;
  points: Record<string, number>;
  sets: ProblemSet[];
}

const STATES: Record<Item["state"], [Status, string]> = {
  new: ["todo", "not started"],
  wrong: ["failed", "not right yet"],
  why: ["edited", "no reason yet"],
  right: ["passed", "right"],
  lost: ["failed", "no tries left"],
};

export function assignmentPage(store: Store): void {
  const plan = pageData<Plan>();
  notePlace(store);
  find("#download").onclick = () => offerWork(store, find("#downloaded"));
  let items: Item[] = [];
  const sumUp = () => showStanding(store, plan, items);
  store.watch(sumUp);
  if (!plan.sets.length) return;
  openSheet(store, plan.name);
  offerOtherNumbers(store, plan.name);
  new Homework(store, plan.name, plan.sets, (judged) => {
    items = judged;
    sumUp();
  });
}

/** There are no `items` until Python has judged the tries, since no verdict is stored. */
function showStanding(store: Store, plan: Plan, items: Item[]): void {
  const exercises = Object.entries(plan.points).map(([name, points]) => {
    const status = statusOf(store, name);
    return { name, points, status, words: STATUS_WORDS[status], isOver: status === "passed" };
  });
  const worth = plan.sets.flatMap(({ count, points }) => Array<number>(count).fill(points));
  const problems = items.map(({ state }, i) => {
    const [status, words] = STATES[state];
    const isOver = state === "right" || state === "lost";
    return { name: `problem\u00a0${i + 1}`, points: worth[i] ?? 0, status, words, isOver };
  });
  const tasks = [...exercises, ...problems];
  for (const [i, row] of findAll("#tasks li").entries()) {
    find(".mark", row).dataset.status = tasks[i]?.status ?? "todo";
    fill(find(".state", row), tasks[i]?.words);
  }
  if (items.length < worth.length) return;
  const all = total(tasks.map(({ points }) => points));
  const earned = total(tasks.map(({ points, status }) => (status === "passed" ? points : 0)));
  const words = `Your work earns ${earned} of ${pointsOf(all)}.`;
  const left = tasks.filter(({ isOver }) => !isOver).map(({ name }) => name);
  fill(find("#earned"), words);
  find("#earned").style.setProperty("--share", String(earned / (all || 1)));
  const rest = left.length ? `Left to do: ${left.join(", ")}.` : "Nothing is left to do.";
  fill(find("#left"), `${words} ${rest}`);
}

function offerOtherNumbers(store: Store, name: string): void {
  const host = find("#other-numbers");
  let shown = "[]";
  store.watch(() => {
    const others = otherSheets(store, openSheet(store, name));
    if (shown === JSON.stringify(others)) return;
    shown = JSON.stringify(others);
    const buttons = others.map((sheet) => {
      const count = countTried(sheet);
      const label = `Show the other numbers (${count} ${count === 1 ? "problem" : "problems"} tried)`;
      return button(label, () => {
        chooseSheet(store, sheet);
        reveal(find("#loading"));
      });
    });
    const words =
      "You have also tried these problems with other numbers. The zip holds all your tries. " +
      "Only the set of numbers that earns most counts, so finish one set.";
    const actions = element("div", { class: "actions" }, ...buttons);
    fill(host, others.length > 0 && element("div", { class: "note" }, words, actions));
  });
}
