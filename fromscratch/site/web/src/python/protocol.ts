/** What pages ask of Python, and what comes back. browser/requests.py is the other side. */

export interface Panel {
  svg: string;
  label: string;
  width: number;
  height: number;
}

/** A part of what `show` shows. display/_blocks.py is the other side. */
export type Block =
  | { kind: "lines"; lines: Line[] }
  | { kind: "named"; name: string; sign: string; value: Piece }
  | { kind: "table"; rows: Piece[][]; areWords: boolean[] };

export type Output =
  | { kind: "text" | "error"; text: string }
  | { kind: "figure"; columns: number; panels: Panel[] }
  | { kind: "shown"; text: string; blocks: Block[] }
  | { kind: "explorable"; figure: string; given: object };

export interface Verdict {
  status: "passed" | "failed" | "todo";
  feedback: string;
}

export interface Grid {
  rows: string[][];
  /** The column that the bar of an augmented matrix stands before. */
  bar: number | null;
}

/** Words, a formula, or a matrix. */
export interface Piece {
  text: string;
  latex: string | null;
  isMatrix: boolean;
}

export type Line = Piece[];

export interface Problem {
  question: Line[];
  steps: Line[];
  answer: Line;
  /** A matrix of the question as it is typed, for the desk. */
  matrix: string | null;
  form: { kind: string; rows: number | null; columns: number; none: string | null };
}

/** A grid's boxes as they were typed, or the words on a button. */
export type Answer = string[][] | string;

/** `box` is the row and the column of a box that holds no number. */
export type Mark = Verdict & { box?: [number, number] };

/** A row operation as it is set in the desk's controls. Rows count from 0. */
export interface Choice {
  kind: string;
  row: number;
  other: number;
  factor: string;
}

export interface Desk {
  /** The matrix and then each operation, as they are stored. */
  lines: string[];
  start: Grid;
  steps: { operation: Line; result: Grid }[];
  state: string;
  next: { typed: string; operation: Line; purpose: string } | null;
}

export interface Requests {
  prepare: [Record<string, never>, null];
  /** Take the variables back to these cells, as far as they have run. How many need not run? */
  rewind: [{ above: string[] }, number];
  /** Whether it ran to its end. Cells share their variables, and a file has its own. */
  run_cell: [{ name: string; source: string }, boolean];
  run_file: [{ name: string; source: string }, boolean];
  check: [{ name: string; source: string }, Verdict];
  pose: [{ topic: string; seed: number }, Problem];
  mark: [{ topic: string; seed: number; answer: Answer }, Mark];
  reduce: [{ matrix: string; operations: string[]; choice?: Choice }, Desk | { refusal: string }];
}

export interface Request {
  kind: keyof Requests;
  details: object;
  needsChecker: boolean;
}

export type Reply =
  | { type: "loading"; words: string }
  | { type: "started" }
  | { type: "output"; output: Output }
  /** `isSpent` asks for a new interpreter before the next request. */
  | { type: "result"; result: unknown; isSpent: boolean }
  | { type: "failure"; message: string };
