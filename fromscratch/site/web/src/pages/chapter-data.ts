/** What the builder gives to a chapter's script: in the page, and in two files beside it. */

import { address } from "../address";
import type { Form } from "../python/protocol";

export interface Term {
  english: string;
  meaning: string;
  italian: string;
  finnish: string;
}

/** Both are HTML. */
export type Help = Record<"hint" | "solution", string>;

export interface ChapterData {
  /** A packed file with the drawing of each formula. */
  formulas: string;
  /** A packed file with the help for each question. */
  help: string;
  questions: { name: string; key: object; form: Form | null }[];
  /** By the id of the words in bold. */
  terms: Record<string, Term>;
}

/** A packed file is gzipped JSON, so it is small even from a host that does not compress. */
export async function unpacked<Data>(path: string): Promise<Data> {
  try {
    const { body } = await fetch(address(path));
    return await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();
  } catch {
    throw new Error("This could not be downloaded. Check your connection, or reload the page.");
  }
}
