// The page's side of the worker. One call runs at a time, and a new one cancels the last.
import type { Calls, Reply } from "./worker.js";

export class Cancelled extends Error {}

export class Engine {
  private worker: Worker = Engine.start();
  private abandon?: (reason: Error) => void;

  private static start(): Worker {
    return new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  }

  call<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>): Promise<ReturnType<Calls[Name]>> {
    this.cancel();
    return new Promise((resolve, reject) => {
      this.abandon = reject;
      this.worker.onerror = () => reject(new Error("the engine could not be loaded"));
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        this.abandon = undefined;
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.value as ReturnType<Calls[Name]>);
      };
      this.worker.postMessage([name, args]);
    });
  }

  /** A busy worker hears no message, so it is replaced. */
  cancel(): void {
    if (!this.abandon) return;
    this.worker.terminate();
    this.worker = Engine.start();
    this.abandon(new Cancelled());
    this.abandon = undefined;
  }
}
