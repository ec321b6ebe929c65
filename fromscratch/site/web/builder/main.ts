/** Turns job.json and workspace/ into the folder site/. `fromscratch site` prepares and runs it. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { archive, only, readFolder, Site, zip } from "./files";
import type { Job } from "./job";
import { licences } from "./licences";
import { assignmentPage } from "./pages/assignment";
import { BOOKS, bookPage } from "./pages/book";
import { chapterPage } from "./pages/chapter";
import { exercisePage } from "./pages/exercise";
import { glossaryPage } from "./pages/glossary";
import { layout } from "./pages/layout";
import { libraryPage, modulePage } from "./pages/library";
import { chaptersPage, exercisesPage, frontPage } from "./pages/lists";
import { practicePages } from "./pages/practice";
import { deskPage, workPage } from "./pages/tools";
import { mistakesIn } from "./proofread";
import { pythonArchives } from "./python";
import { Bundler } from "./scripts";
import { searchEntries } from "./search";

// Node's own report quotes the line at fault, and in Pyodide that line is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.stack);
  process.exit(1);
});

const job: Job = JSON.parse(readFileSync("job.json", "utf8"));
const mistakes = mistakesIn(job);
if (mistakes.length) {
  writeFileSync("mistakes.txt", mistakes.join("\n"));
  process.exit(1);
}
const site = new Site();
const bundler = new Bundler(site);

const archives = Object.entries(await pythonArchives(job)).map(([name, bytes]) => [
  name,
  { path: site.addNamed(`archives/${name}.bin`, bytes), size: bytes.length },
]);
console.log("Writing the pages");
bundler.define("ARCHIVES", Object.fromEntries(archives));
bundler.define("WORKSPACE", site.addNamed("assets/workspace.zip", zip(readFolder("workspace"), 9)));
bundler.define(
  "SEARCH_INDEX",
  site.addNamed("assets/search.json", JSON.stringify(searchEntries(job))),
);
bundler.define("WORKER", (await bundler.bundle("src/python/worker.ts")).path);
const main = await bundler.bundle("src/main.ts", { splitting: true });
const assets = {
  script: main.path,
  styles: [(await bundler.bundle("src/styles/site.css")).path, main.css].filter(Boolean),
  icon: site.addNamed("assets/icon.svg", readFileSync("src/icon.svg")),
};

const pages = [
  ...[frontPage, chaptersPage, exercisesPage, libraryPage].map((page) => page(job)),
  ...practicePages(job, site),
  ...[deskPage, workPage].map((page) => page(job)),
  ...job.assignments.map((assignment) => assignmentPage(job, assignment)),
  ...job.modules.map(modulePage),
  ...job.chapters.flatMap((chapter) => [
    ...(chapter.cells.length ? [chapterPage(job, chapter, site)] : []),
    ...chapter.exercises.map((exercise) => exercisePage(job, chapter, exercise)),
  ]),
];
pages.push(glossaryPage(job, pages));
const bookStyles = (await bundler.bundle("src/styles/book.css")).path;
pages.push(...job.tracks.map((track) => bookPage(job, track, site, bookStyles)));
for (const page of pages) site.add(page.path, layout(page, assets, job));
site.add("licences.txt", licences(job, bundler.packages));

// A book repeats its chapters, so the offline copy does without it.
const copy = archive(
  only(site.files, (path) => ![BOOKS, "archives/"].some((folder) => path.startsWith(folder))),
);
bundler.define("PAGES", site.addNamed("archives/pages.bin", copy));
await bundler.bundle("src/offline/service-worker.ts", {
  outdir: ".",
  entryNames: "[name]",
  format: "iife",
});
site.add(".nojekyll", ""); // GitHub Pages then serves the files as they are.

for (const [path, content] of Object.entries(site.files)) {
  mkdirSync(dirname(join("site", path)), { recursive: true });
  writeFileSync(join("site", path), content);
}
