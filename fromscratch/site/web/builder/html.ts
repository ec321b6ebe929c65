/** Writing HTML. Whatever is put into a template is escaped, unless it is markup already. */

export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | null | undefined | Content[];

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function written(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(written).join("");
  return content === false ? "" : escaped(String(content ?? ""));
}

export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  const unindented = parts.map((part) => part.replace(/\n\s+/g, "\n"));
  return new Markup(unindented.map((part, i) => part + written(contents[i])).join(""));
}

export function slug(text: string): string {
  return (
    text
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? "section"
  );
}
