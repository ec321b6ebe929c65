/**
 * What stands under a cell. Each output knows the script that it came from: the code of its cell
 * and of all those above. So after any change it is plain whether the output still belongs here.
 */

import { element, fill } from "../dom";

export type Script = string[];

export function isSame(a: Script, b: Script): boolean {
  return a.length === b.length && a.every((source, i) => source === b[i]);
}

interface Made {
  script: Script;
  host: HTMLElement;
}

export class CellOutput {
  private readonly warning = element("p", { class: "old" });
  private readonly built: Made;
  private latest: Made;
  private shown: Made;

  /** `host` holds the output that came with the page, from the chapter's own script. */
  constructor(host: HTMLElement, script: Script) {
    this.built = this.latest = this.shown = { script, host };
    host.before(this.warning);
  }

  /** The element that is on the page now. */
  get host(): HTMLElement {
    return this.shown.host;
  }

  /** Take the output of a run. It is on the page after the next `show`. */
  take(host: HTMLElement, script: Script): void {
    this.latest = { script, host };
  }

  forgetRun(): void {
    this.latest = this.built;
  }

  /** Show the output that belongs to this script, or else the latest one, marked as old. */
  show(script: Script): void {
    const fitting = [this.latest, this.built].find((made) => isSame(made.script, script));
    const next = fitting ?? this.latest;
    if (next !== this.shown) this.host.replaceWith(next.host);
    this.shown = next;
    const changed = next.script.at(-1) === script.at(-1) ? "a cell above" : "this cell";
    const isOld = !fitting && this.host.hasChildNodes();
    fill(this.warning, isOld && `Old output: ${changed} has changed. Run to bring it up to date.`);
  }
}
