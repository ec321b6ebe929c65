// What the builder writes into the scripts. Files are named after their content.

/** Each archive that Python needs, with its size as downloaded. */
declare const ARCHIVES: Record<
  "python" | "course" | "checker" | "types",
  { path: string; size: number }
>;
declare const WORKER: string;
/** A new workspace, as `fromscratch init` writes it. */
declare const WORKSPACE: string;
/** All that the search can find. */
declare const SEARCH_INDEX: string;
/** Every page, script and font in one archive, for the service worker. */
declare const PAGES: string;
