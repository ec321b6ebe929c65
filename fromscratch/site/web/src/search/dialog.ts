/** The search box. It opens in the very press, because only then does a phone show its keyboard. */

import { button, element, find, findAll, onDemand } from "../dom";

export function offerSearch(): void {
  let dialog: HTMLDialogElement | undefined;
  const open = () => {
    dialog ??= document.body.appendChild(searchDialog());
    if (!dialog.open) dialog.showModal();
    find<HTMLInputElement>("input", dialog).select();
  };
  find("#search").onclick = open;
  document.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, target } = event;
    const isTyping =
      target instanceof Element && target.closest("input, textarea, select, .cm-editor");
    if (event.defaultPrevented || !(ctrlKey || metaKey ? key === "k" : key === "/" && !isTyping))
      return;
    event.preventDefault();
    open();
  });
}

function searchDialog(): HTMLDialogElement {
  const input = element("input", {
    type: "search",
    "aria-label": "Words to find",
    placeholder: "Search the course",
    autocapitalize: "none",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const close = (): void => dialog.close();
  const bar = element("div", { class: "query" }, input, button("Close", close, "quiet"));
  const host = element("div", { class: "found" }, element("p", { role: "status" }, "One moment…"));
  const dialog = element("dialog", { class: "search", "aria-label": "Search" }, bar, host);
  const loading = onDemand(import("./results"), host).then((module) =>
    module?.answerIn(host, input),
  );
  dialog.onclick = ({ target }) => {
    // A click beside the box counts as one on the dialog itself.
    if (target === dialog || (target instanceof Element && target.closest("a"))) close();
  };
  dialog.onkeydown = async (event) => {
    const stops = [input, ...findAll("a", host)];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
    } else if (event.key === "Escape") {
      event.preventDefault(); // The first Escape would otherwise only empty the box.
      close();
    } else if (event.key === "Enter" && event.target === input && !event.isComposing) {
      event.preventDefault();
      await loading;
      if (dialog.open) host.querySelector("a")?.click();
    }
  };
  return dialog;
}
