/** The learner's work: texts under keys, written at once, and shared by every tab. */

import { root } from "../address";
import { isWork, versionKey, versionOf } from "./keys";

/** The version of the stored format, which docs/site.md describes. */
export const FORMAT = 1;
const NAME = `fromscratch ${root.pathname}`;
const TABLE = "work";

export type Trouble = "full" | "blocked" | "newer";

export class Store {
  private readonly texts = new Map<string, string>();
  /** For each key that is not on disk yet, the number of the write that will put it there. */
  private readonly unsaved = new Map<string, number>();
  /** What this tab has last seen on disk. */
  private readonly onDisk = new Map<string, string | undefined>();
  private writes = 0;
  private readonly changes = new EventTarget();
  private readonly tabs = new BroadcastChannel(NAME);
  private database: IDBDatabase | undefined;
  trouble: Trouble | undefined;

  static async open(): Promise<Store> {
    const store = new Store();
    store.tabs.onmessage = () => store.refresh();
    // A tab that was asleep has missed the messages.
    document.addEventListener("visibilitychange", () => document.hidden || store.refresh());
    await store.refresh();
    return store;
  }

  get(key: string): string | undefined {
    return this.texts.get(key);
  }

  entries(prefix = ""): [key: string, text: string][] {
    return [...this.texts].filter(([key]) => key.startsWith(prefix));
  }

  get unsavedKeys(): string[] {
    return [...this.unsaved.keys()];
  }

  /** Store a text, or with `undefined` remove it. */
  set(key: string, text: string | undefined): void {
    if (text === this.get(key)) return;
    this.remember(key, text);
    this.unsaved.set(key, ++this.writes);
    // Changes that are made together reach the disk together.
    const { writes } = this;
    queueMicrotask(() => writes === this.writes && this.write());
    this.announce();
  }

  /** Like `set`, but the text that was there becomes an earlier version. */
  replace(key: string, text: string | undefined): void {
    if (this.get(key) !== text) this.keep(key, this.get(key));
    this.set(key, text);
  }

  /** Add a text to the key's earlier versions. */
  keep(key: string, text: string | undefined): void {
    if (text === undefined || !isWork(key) || this.earlier(key).includes(text)) return;
    let number = 1;
    while (this.texts.has(versionKey(key, number))) number++;
    this.set(versionKey(key, number), text);
  }

  /** The key's earlier versions, the oldest first. */
  earlier(key: string): string[] {
    return this.entries(versionKey(key, ""))
      .map(([stored, text]) => ({ ...versionOf(stored), text }))
      .filter((version) => version.key === key)
      .sort((a, b) => Number(a.number) - Number(b.number))
      .map(({ text }) => text);
  }

  /** Call the listener now, and after every change, whichever tab made it. */
  watch(listener: () => void, signal?: AbortSignal): void {
    this.changes.addEventListener("change", listener, { signal });
    listener();
  }

  private remember(key: string, text: string | undefined): void {
    if (text === undefined) this.texts.delete(key);
    else this.texts.set(key, text);
  }

  private announce(): void {
    this.changes.dispatchEvent(new Event("change"));
  }

  private async write(): Promise<void> {
    const batch = [...this.unsaved];
    try {
      this.database ??= await this.connect();
      const transaction = this.database.transaction(TABLE, "readwrite", { durability: "strict" });
      const table = transaction.objectStore(TABLE);
      const changes = batch.map(([key, write]) => {
        const [found, text] = [table.get(key), this.get(key)];
        if (text === undefined) table.delete(key);
        else table.put(text, key);
        return { key, write, found, text };
      });
      transaction.commit(); // Now, and not when the page next has time: it may be closing.
      await finished(transaction);
      for (const { key, write, found, text } of changes) {
        if (this.unsaved.get(key) === write) this.unsaved.delete(key);
        // Another tab has written this, and we have not seen it. Its work must not be lost.
        if (found.result !== this.onDisk.get(key) && found.result !== text) {
          this.keep(versionOf(key)?.key ?? key, found.result);
        }
        this.onDisk.set(key, text);
      }
      this.trouble = undefined;
      this.tabs.postMessage("changed");
    } catch (error) {
      this.trouble = troubleOf(error);
    }
    this.announce();
  }

  private async refresh(): Promise<void> {
    try {
      this.database ??= await this.connect();
      const transaction = this.database.transaction(TABLE);
      const table = transaction.objectStore(TABLE);
      const [keys, texts] = [table.getAllKeys(), table.getAll()];
      await finished(transaction);
      const stored = new Map(keys.result.map((key, i) => [String(key), String(texts.result[i])]));
      for (const key of new Set([...this.texts.keys(), ...stored.keys()])) {
        if (this.unsaved.has(key)) continue;
        this.remember(key, stored.get(key));
        this.onDisk.set(key, stored.get(key));
      }
    } catch (error) {
      this.trouble = troubleOf(error);
    }
    this.announce();
  }

  private connect(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(NAME, FORMAT);
      request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        database.onversionchange = database.onclose = () => {
          database.close();
          this.database = undefined;
        };
        resolve(database);
      };
    });
  }
}

function finished(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

function troubleOf(error: unknown): Trouble {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "full";
  return name === "VersionError" ? "newer" : "blocked";
}
