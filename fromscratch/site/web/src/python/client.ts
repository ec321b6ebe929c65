/** Python, as a page sees it: requests in a queue, each of which can be ended. */

import { address } from "../address";
import type { Output, Reply, Request, Requests } from "./protocol";

export interface Listeners {
  onLoading?(words: string): void;
  onStart?(): void;
  onOutput?(output: Output): void;
  /** When it fires, the request is ended, whether it runs or waits. */
  signal?: AbortSignal;
}

interface Job {
  request: Request;
  listeners: Listeners;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** The code was ended on purpose, by the learner or by the clock. */
export class Stopped extends Error {}

const TIME_LIMIT = 60; // seconds; a chapter's slowest cell needs a good part of it on a phone

class Python {
  private worker: Worker | undefined;
  private jobs: Job[] = [];
  private timer: number | undefined;

  ask<Kind extends keyof Requests>(
    kind: Kind,
    details: Requests[Kind][0],
    listeners: Listeners = {},
  ): Promise<Requests[Kind][1]> {
    const needsChecker = ["prepare", "check", "run_file"].includes(kind);
    return new Promise((resolve, reject) => {
      const request = { kind, details, needsChecker };
      const job = { request, listeners, resolve: resolve as Job["resolve"], reject };
      const stopped = new Stopped("Stopped.");
      if (listeners.signal?.aborted) return reject(stopped);
      listeners.signal?.addEventListener("abort", () => this.end(job, stopped));
      this.jobs.push(job);
      if (this.jobs.length === 1) this.sendNext();
      else listeners.onLoading?.("Starting Python…");
    });
  }

  /** If the job has begun, its interpreter goes with it, and the next job starts a new one. */
  private end(job: Job | undefined, reason: Error): void {
    const place = job ? this.jobs.indexOf(job) : -1;
    if (place < 0) return;
    this.jobs.splice(place, 1)[0]?.reject(reason);
    if (place > 0) return;
    this.discard();
    this.sendNext();
  }

  private discard(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = undefined;
  }

  private sendNext(): void {
    const [job] = this.jobs;
    if (!job) return;
    this.worker ??= this.spawn();
    this.worker.postMessage(job.request);
  }

  private spawn(): Worker {
    const worker = new Worker(address(WORKER), { type: "module" });
    worker.onmessage = ({ data }) => worker === this.worker && this.receive(data);
    worker.onerror = ({ message }) => {
      const cause = message
        ? `Python had to stop (${message}).`
        : "Python could not be downloaded. Check your connection, or reload the page.";
      if (worker === this.worker) this.end(this.jobs[0], new Error(cause));
    };
    return worker;
  }

  private receive(reply: Reply): void {
    const [job] = this.jobs;
    if (!job) return;
    switch (reply.type) {
      case "loading":
        for (const { listeners } of this.jobs) listeners.onLoading?.(reply.words);
        break;
      case "started":
        if (job.request.kind !== "prepare") this.startClock(job);
        job.listeners.onStart?.();
        break;
      case "output":
        job.listeners.onOutput?.(reply.output);
        break;
      case "failure":
        this.end(job, new Error(reply.message));
        break;
      case "result":
        clearTimeout(this.timer);
        if (reply.isSpent) this.discard();
        this.jobs.shift();
        job.resolve(reply.result);
        this.sendNext();
    }
  }

  private startClock(job: Job): void {
    const message = `Stopped after ${TIME_LIMIT} seconds. Is there a loop that never ends?`;
    this.timer = window.setTimeout(() => this.end(job, new Stopped(message)), TIME_LIMIT * 1000);
  }
}

export const python = new Python();
