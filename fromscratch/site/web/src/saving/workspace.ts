/** The files of a workspace, as the `fromscratch` command writes them. */

import { unzipSync } from "fflate";
import { address } from "../address";

export type Files = Record<string, Uint8Array>;

export const ANSWER = /(?:^|\/)exercises\/[^/]+\/([^/]+)\.py$/;
/** All of the store, for what a workspace has no place for: edited cells, practice, the desk. */
export const NOTES = ".fromscratch/site.json";
/** The verdicts that `fromscratch list` shows. course/workspace/progress.py is the other side. */
export const PROGRESS = ".fromscratch/cache/progress.json";
/** It has the fingerprint of each stub that was handed out. */
export const MANIFEST = ".fromscratch/workspace.json";

export async function newWorkspace(): Promise<Files> {
  const response = await fetch(address(WORKSPACE)).catch(() => undefined);
  if (!response?.ok) {
    throw new Error("The workspace could not be downloaded. Check your connection.");
  }
  return unzipSync(new Uint8Array(await response.arrayBuffer()));
}

/** The path of each exercise's file, by name. */
export function answerPaths(workspace: Files): Map<string, string> {
  const paths = Object.keys(workspace).filter((path) => path.startsWith("exercises/"));
  return new Map(paths.map((path) => [ANSWER.exec(path)?.[1] ?? "", path]));
}

/** SHA-256. Over plain HTTP a browser has none, and the empty result matches nothing. */
export async function fingerprint(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle?.digest("SHA-256", bytes.slice());
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function progressKey(name: string, answer: Uint8Array): Promise<string> {
  return `${name} ${(await fingerprint(answer)).slice(0, 16)}`;
}
