/** The code editor. */

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  codeFolding,
  foldEffect,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { button } from "./dom";
import { highlighter } from "./highlight";

export interface EditorOptions {
  text: string;
  label: string;
  /** A whole file has line numbers, and its opening docstring is folded away. */
  isFile?: boolean;
  onEdit(text: string): void;
  onRun(): void;
}

const fromOutside = Annotation.define<boolean>();

export class Editor {
  private readonly view: EditorView;
  /** Tab indents only once the learner is at work here, so that it can pass through. */
  private isAtWork = false;

  constructor(
    host: HTMLElement,
    private readonly options: EditorOptions,
  ) {
    host.replaceChildren();
    const run = () => {
      options.onRun();
      return true;
    };
    this.view = new EditorView({
      parent: host,
      doc: options.text,
      extensions: [
        pythonLanguage,
        syntaxHighlighting(highlighter),
        indentUnit.of("    "),
        indentOnInput(),
        history(),
        bracketMatching(),
        closeBrackets(),
        options.isFile ? [lineNumbers(), folding()] : [],
        this.attention(),
        keymap.of([
          { key: "Mod-Enter", run, shift: run },
          { key: "Shift-Enter", run },
          { key: "Mod-s", run: () => true }, // It is saved already.
          { key: "Tab", run: (view) => this.isAtWork && indentMore(view) },
          { key: "Shift-Tab", run: (view) => this.isAtWork && indentLess(view) },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.contentAttributes.of({
          "aria-label": options.label,
          "aria-describedby": "editor-keys",
          tabindex: "0",
        }),
        EditorView.updateListener.of((update) => {
          const isOwn = !update.transactions.some((each) => each.annotation(fromOutside));
          if (update.docChanged && isOwn) options.onEdit(update.state.doc.toString());
        }),
      ],
    });
    this.foldDocstring();
  }

  /** Replace the text, without reporting an edit. */
  show(text: string): void {
    const { doc } = this.view.state;
    if (text === doc.toString()) return;
    const changes = { from: 0, to: doc.length, insert: text };
    this.view.dispatch({ changes, annotations: fromOutside.of(true) });
    this.foldDocstring();
  }

  focus(point?: { x: number; y: number }): void {
    const anchor = point && this.view.posAtCoords(point);
    if (anchor) this.view.dispatch({ selection: { anchor } });
    this.view.focus();
    this.isAtWork = Boolean(point);
  }

  goToLine(number: number): void {
    const { doc } = this.view.state;
    const line = doc.line(Math.max(1, Math.min(number, doc.lines)));
    this.view.dispatch({ selection: { anchor: line.to }, scrollIntoView: true });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private foldDocstring(): void {
    const docstring = /^""".*?"""/s.exec(this.view.state.doc.toString())?.[0];
    if (this.options.isFile && docstring?.includes("\n")) {
      this.view.dispatch({ effects: foldEffect.of({ from: 3, to: docstring.length - 3 }) });
    }
  }

  private attention(): Extension {
    return EditorView.domEventObservers({
      keydown: ({ key }) => {
        if (key !== "Tab" && key !== "Shift") this.isAtWork = key !== "Escape";
      },
      mousedown: () => {
        this.isAtWork = true;
      },
      blur: () => {
        this.isAtWork = false;
      },
    });
  }
}

function folding(): Extension {
  return codeFolding({
    placeholderDOM(_, unfold) {
      const placeholder = button("the task", () => {}, "fold");
      placeholder.tabIndex = -1;
      placeholder.onclick = unfold;
      return placeholder;
    },
  });
}
