/** What the store holds of mock exams. Each has a number, and none is ever removed. */

import type { Task } from "../python/protocol";
import type { Store } from "./store";

export interface Exam {
  title: string;
  started: string;
  chapters: string[];
  tasks: Task[];
}

export type Stage = "writing" | "handed in" | "finished";

export class SavedExam {
  private constructor(
    private readonly store: Store,
    readonly number: string,
    readonly exam: Exam,
  ) {}

  static open(store: Store, number: string): SavedExam | undefined {
    try {
      const { title, started, chapters, tasks } = JSON.parse(store.get(`exam/${number}`) ?? "");
      const exam = { title, started: started.slice(), chapters: [...chapters], tasks: [...tasks] };
      return new SavedExam(store, number, exam);
    } catch {
      return undefined;
    }
  }

  /** The newest first. */
  static all(store: Store): SavedExam[] {
    return store
      .entries("exam/")
      .flatMap(([key]) => (/^exam\/\d+$/.test(key) && SavedExam.open(store, key.slice(5))) || [])
      .sort((a, b) => (a.exam.started < b.exam.started ? 1 : -1));
  }

  get stage(): Stage {
    const stored = this.store.get(`exam/${this.number}/stage`);
    return stored === "handed in" || stored === "finished" ? stored : "writing";
  }

  set stage(stage: Stage) {
    this.store.set(`exam/${this.number}/stage`, stage);
  }

  /** Of the draft for the question at this index. */
  key(kind: "answer" | "reason", index: number): string {
    return `exam/${this.number}/${kind}/${index + 1}`;
  }

  drafts(kind: "answer" | "reason"): (string | undefined)[] {
    return this.exam.tasks.map((_, i) => this.store.get(this.key(kind, i)));
  }
}
