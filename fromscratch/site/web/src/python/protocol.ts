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

/** What names a practice problem. */
export type Task = [topic: string, seed: number, level: number | null];

/** One part of an answer. The learner chooses a size that is null. */
export interface Part {
  name: string;
  kind: "number" | "list" | "vector" | "matrix" | "vectors" | "formula" | "choice";
  rows: number | null;
  columns: number | null;
  choices: string[];
  letter: string;
}

export interface Form {
  kind: string;
  parts: Part[];
  /** What to answer if there is no such thing: "no inverse". */
  none: string | null;
}

export interface Question {
  /** It is HTML if the builder has posed it. */
  question: Line[] | string;
  form: Form;
}

export type Posed = Question & { task: Task; chapter: string };
export type ExamQuestion = Posed & { worth: number };

export interface Solution {
  steps: Line[];
  answer: Line;
  /** A matrix of the question as it is typed, for the desk. */
  matrix: string | null;
}

/** The boxes of each part as they were typed, and then one for "true" or "no inverse". */
export type Answer = string[][][];
export type Box = [part: number, row: number, column: number];

/** `box` is one that cannot be read. `followUp` is what a right answer leads to, and then `proof`. */
export type Mark = Verdict & { box?: Box | null; followUp?: Question | null; proof?: Line[] };

export interface ExamMarks {
  questions: (Omit<Mark, "status"> & {
    state: "blank" | "unreadable" | "answered";
    points: number;
  })[];
  reread: [chapter: string, pointsLost: number][];
}

export interface Attempt {
  task: Task;
  wasRight: boolean;
  time: string;
}

interface Plan {
  chapters: string[];
  seed: number;
  asked: Task[];
  today: string;
  attempts: Attempt[];
  outcomes: Record<string, boolean>;
}

/** As practice/homework.py has it. */
export interface ProblemSet {
  topic: string;
  level: number | null;
  count: number;
  points: number;
  chapters: string[];
}

/** A student's homework, as practice/sheet.py has it: the typed tries, by each problem's id. */
export interface Sheet {
  assignment: string;
  seed: number;
  answers: Record<string, string[]>;
}

/** One problem of a homework, and how far it is. "why" waits for an answer to the follow-up. */
export interface Item {
  id: string;
  state: "new" | "wrong" | "why" | "right" | "lost";
  posed: Question;
  /** It stays when a wrong reason has lost the problem. */
  followUp: Question | null;
  /** What to say before a try that can lose the problem. */
  rule: string;
  accepted: string | null;
  lastWrong: [text: string, feedback: string] | null;
}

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
  pose: [{ task: Task }, Posed];
  solve: [{ task: Task }, Solution];
  mark: [{ task: Task; answer: Answer; is_reason: boolean }, Mark];
  /** A chapter's written question. `key` is its answer as data. */
  mark_question: [{ key: object; answer: Answer }, Mark];
  next_of_topic: [{ wish: Task; asked: Task[] }, Posed];
  next_of_chapter: [{ chapter: string; seed: number; asked: Task[] }, Posed];
  next_of_plan: [Plan, Posed];
  set_exam: [{ chapters: string[]; seed: number }, Task[]];
  pose_exam: [{ tasks: Task[] }, ExamQuestion[]];
  mark_exam: [
    { tasks: Task[]; chapters: string[]; answers: Answer[]; reasons: Answer[] },
    ExamMarks,
  ];
  open_homework: [{ sets: ProblemSet[]; sheet: Sheet }, Item[]];
  try_homework: [
    { sets: ProblemSet[]; sheet: Sheet; index: number; answer: Answer },
    { tries: string[] } | Mark,
  ];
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
