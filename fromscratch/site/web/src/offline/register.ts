/** Fetching the offline copy in the background, and saying in the footer how that went. */

import { address } from "../address";
import { button, fill, find } from "../dom";

/** Whether the learner has asked the browser to spare their data allowance. */
export function isSavingData(): boolean {
  return Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData);
}

export async function keepOfflineCopy(isWanted = !isSavingData()): Promise<void> {
  const note = find("#offline");
  const offer = (label: string) => button(label, () => keepOfflineCopy(true), "quiet");
  if (!("serviceWorker" in navigator)) return fill(note, "No offline copy in this browser.");
  try {
    const earlier = await navigator.serviceWorker.getRegistration(address("."));
    if (earlier?.active && earlier.scope === address(".")) return fill(note, "Works offline.");
    if (!isWanted) return fill(note, offer("Keep a copy for offline use"));
    fill(note, "Keeping a copy for offline use…");
    const registration = await navigator.serviceWorker.register(address("service-worker.js"));
    await activation(registration.installing ?? registration.waiting ?? registration.active);
    fill(note, "Works offline.");
  } catch {
    fill(note, "The offline copy could not be made. ", offer("Fetch it again"));
  }
}

function activation(worker: ServiceWorker | null): Promise<void> {
  return new Promise((resolve, reject) => {
    const look = () => {
      if (worker?.state === "activated") resolve();
      if (!worker || worker.state === "redundant") reject(new Error("It did not install."));
    };
    worker?.addEventListener("statechange", look);
    look();
  });
}
