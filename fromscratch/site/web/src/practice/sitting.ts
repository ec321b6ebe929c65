/** A mock exam in its three stages: the paper, the reasons for true statements, and the result. */

import { button, type Child, element, fill, respond, reveal, showFailure } from "../dom";
import type { ExamMarks, ExamQuestion, Question } from "../python/protocol";
import type { SavedExam } from "../saving/exams";
import { answerIn, settle } from "../saving/practice";
import type { Store } from "../saving/store";
import { AnswerForm, howToType } from "./answer-form";
import { total } from "./points";
import { chapterLink, typeset, workedSteps } from "./shared";
import { ask } from "./verdict";

/** It shows one stage. The signal fires when that leaves the page. */
export class Sitting {
  constructor(
    private readonly store: Store,
    private readonly saved: SavedExam,
    private readonly host: HTMLElement,
    private readonly signal: AbortSignal,
  ) {}

  async show(): Promise<void> {
    const { host, saved } = this;
    const { stage } = saved;
    try {
      const paper = await ask(host, "pose_exam", { tasks: saved.exam.tasks });
      if (stage === "writing") return fill(host, ...(await this.paper(paper)));
      const marks = await this.mark(host);
      if (this.signal.aborted) return;
      const shown = stage === "finished" ? this.result(paper, marks) : this.reasons(paper, marks);
      fill(host, ...(await shown));
    } catch (error) {
      showFailure(host, error, () => this.show());
    }
  }

  private mark(host: HTMLElement): Promise<ExamMarks> {
    const { tasks, chapters } = this.saved.exam;
    const answers = this.saved.drafts("answer").map(answerIn);
    const reasons = this.saved.drafts("reason").map(answerIn);
    return ask(host, "mark_exam", { tasks, chapters, answers, reasons });
  }

  private form({ form }: Question, kind: "answer" | "reason", i: number, onChange?: () => void) {
    return new AnswerForm(form, this.store, this.saved.key(kind, i), this.signal, onChange);
  }

  private async paper(paper: ExamQuestion[]): Promise<Child[]> {
    const response = element("div", { "aria-live": "polite" });
    let edits = 0;
    const onChange = () => {
      edits++;
      fill(response);
    };
    const forms = paper.map((each, i) => this.form(each, "answer", i, onChange));
    const sections = await Promise.all(
      paper.map((each, i) => section(each, i, `${each.worth} points`, forms[i]?.host)),
    );

    /** Only what cannot be read is pointed out, which says nothing of what is right. */
    const warnings = ({ questions }: ExamMarks) =>
      questions.flatMap(({ state, feedback, box }, i) => {
        if (state === "answered") return [];
        const blamed = box ? forms[i]?.blame(box) : undefined;
        const go = () => {
          sections[i]?.scrollIntoView();
          (blamed ?? sections[i]?.querySelector("h2"))?.focus();
        };
        const words = state === "blank" ? "no answer." : feedback;
        return element("li", {}, button(`Question ${i + 1}`, go, "link"), `: ${words}`);
      });

    const handIn = async () => {
      const before = edits;
      try {
        const marking = this.mark(response);
        reveal(response);
        const marks = await marking;
        if (edits !== before) return;
        const items = warnings(marks);
        const confirm = () => {
          this.saved.stage = "handed in";
        };
        const verdict = element(
          "div",
          { class: "verdict" },
          element("h2", {}, "Hand in now?"),
          element("p", {}, "After that, you cannot change your answers."),
          button("Yes, hand in", confirm, "primary"),
          items.length > 0 && element("p", {}, "These questions would get no points:"),
          items.length > 0 && element("ul", {}, ...items),
        );
        respond(response, verdict);
      } catch (error) {
        showFailure(response, error, handIn);
      }
    };
    const points = total(paper.map(({ worth }) => worth));
    const words = `${paper.length} questions, for ${points} points. A point is about a minute of work. Your answers are saved as you type.`;
    const actions = element("div", { class: "actions" }, button("Hand in", handIn, "primary"));
    return [element("p", {}, words), howToType(), ...sections, actions, response];
  }

  /** A follow-up tells that an answer was right, so it comes only when the answers are fixed. */
  private async reasons(paper: ExamQuestion[], { questions }: ExamMarks): Promise<Child[]> {
    const finish = () => {
      this.saved.stage = "finished";
    };
    if (!questions.some(({ followUp }) => followUp)) finish();
    const sections = paper.map(async (each, i) => {
      const followUp = questions[i]?.followUp;
      if (!followUp) return undefined;
      const asked = await typeset(followUp.question, "question");
      return section(
        each,
        i,
        "you said that it is true",
        asked,
        this.form(followUp, "reason", i).host,
      );
    });
    return [
      element("p", {}, "Your answers are handed in. Now give your reasons, for the last points."),
      ...(await Promise.all(sections)),
      element("div", { class: "actions" }, button("Finish, and see the result", finish, "primary")),
    ];
  }

  private async result(paper: ExamQuestion[], marks: ExamMarks): Promise<Child[]> {
    const locked = (question: Question, kind: "answer" | "reason", i: number) => {
      const { host } = this.form(question, kind, i);
      host.disabled = true;
      return host;
    };
    const sections = marks.questions.map(async ({ state, points, feedback, followUp }, i) => {
      const posed = paper[i] as ExamQuestion;
      const isFull = points === posed.worth;
      if (state === "answered") settle(this.store, posed.task, isFull);
      const status = isFull ? "passed" : points ? "todo" : "failed";
      return section(
        posed,
        i,
        `${points} of ${posed.worth} points`,
        state !== "blank" && locked(posed, "answer", i),
        followUp ? await typeset(followUp.question, "question") : undefined,
        followUp ? locked(followUp, "reason", i) : undefined,
        element("div", { class: "verdict", "data-status": status }, element("p", {}, feedback)),
        workedSteps(posed.task),
      );
    });
    const points = total(marks.questions.map((each) => each.points));
    const reread = marks.reread.map(([chapter, lost]) =>
      element("li", {}, chapterLink(chapter), `: ${lost} points lost`),
    );
    const summary = element(
      "div",
      { id: "score", class: "verdict", "data-status": reread.length ? "todo" : "passed" },
      element("h2", {}, `${points} of ${total(paper.map(({ worth }) => worth))} points`),
      element("p", {}, reread.length ? "Read these chapters again:" : "Every answer is right."),
      reread.length > 0 && element("ul", {}, ...reread),
    );
    return [summary, ...(await Promise.all(sections))];
  }
}

async function section(posed: Question, i: number, note: string, ...rest: Child[]) {
  const heading = element(
    "h2",
    { tabindex: "-1" },
    `Question ${i + 1} `,
    element("small", {}, note),
  );
  const question = await typeset(posed.question, "question");
  return element("section", { class: "exam-question" }, heading, question, ...rest);
}
