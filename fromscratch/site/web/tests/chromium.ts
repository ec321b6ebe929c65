/** Starting the Chromium that is on the PATH, or the one that CHROMIUM names. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

export function launchOptions(): { executablePath: string; args: string[] } {
  const places = (process.env.PATH ?? "").split(delimiter).map((path) => join(path, "chromium"));
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  if (!executablePath) throw new Error("Put chromium on the PATH, or its path in CHROMIUM.");
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}

export function launch(): Promise<Browser> {
  return chromium.launch(launchOptions());
}
