/** Making and finding elements. Strings always become text, never markup. */

export type Child = Node | string | false | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  fill(made, ...children);
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function button(label: string, action: () => unknown, style = ""): HTMLButtonElement {
  const made = element("button", { type: "button", class: style }, label);
  made.addEventListener("click", action);
  return made;
}

export function find<Found extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function findAll<Found extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

/** What the builder left in the page for its script. */
export function pageData<Data>(): Data {
  return JSON.parse(find("#page-data").textContent);
}

/** Answer a press: fill the host, and scroll no further than is needed to bring it into view. */
export function respond(host: Element, ...children: Child[]): void {
  fill(host, ...children);
  reveal(host);
}

export function reveal(response: Element): void {
  response.scrollIntoView({ block: "nearest" });
}

/** Say what went wrong, with a way to try again. */
export function showFailure(host: Element, error: unknown, retry: () => unknown): void {
  respond(host, failure(error instanceof Error ? error.message : String(error), retry));
}

function failure(message: string, retry: () => unknown): HTMLElement {
  const words = element("p", {}, message);
  return element("div", { class: "failure", role: "alert" }, words, button("Try again", retry));
}

/** A script that is fetched on demand. Browsers remember a failure, so only a reload retries. */
export async function onDemand<Module>(
  loading: Promise<Module>,
  host: Element,
): Promise<Module | undefined> {
  try {
    return await loading;
  } catch {
    const message = "Part of this page could not be downloaded. Check your connection.";
    const reload = () => location.reload();
    fill(host, failure(message, reload)); // Often nothing was pressed, so the page stays still.
    return undefined;
  }
}
