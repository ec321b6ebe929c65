/** Handing the learner's work over as a zipped workspace. */

import { strToU8, zipSync } from "fflate";
import { statusOf } from "./answers";
import { sheetFiles } from "./homework";
import { FORMAT, type Store } from "./store";
import { answerPaths, NOTES, newWorkspace, PROGRESS, progressKey } from "./workspace";

const FOLDER = "fromscratch-course";

/** Returns the name of the file. */
export async function downloadWork(store: Store): Promise<string> {
  const files = await newWorkspace();
  const paths = answerPaths(files);
  const work = store.entries();
  const progress: Record<string, string> = {};
  for (const [key, text] of work) {
    const [kind, name = "", number] = key.split("/");
    if (kind === "backup") files[`backups/${name}_${number}.py`] = strToU8(text);
    if (kind !== "answer") continue;
    const [answer, status] = [strToU8(text), statusOf(store, name)];
    files[paths.get(name) ?? `backups/${name}.py`] = answer;
    if (status !== "edited") progress[await progressKey(name, answer)] = status;
  }
  for (const [path, text] of sheetFiles(store)) files[path] = strToU8(text);
  files[PROGRESS] = strToU8(JSON.stringify(progress));
  files[NOTES] = strToU8(
    JSON.stringify({ format: FORMAT, work: Object.fromEntries(work) }, null, 1),
  );
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([zipSync({ [FOLDER]: files })], { type: "application/zip" }),
  );
  link.download = `${FOLDER}.zip`;
  link.click();
  return link.download;
}
