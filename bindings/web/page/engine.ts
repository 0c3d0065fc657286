// The page's side of the worker. One call runs at a time.
import init from "./sudograde.js";
import type { Calls, Reply } from "./worker.js";

export class Cancelled extends Error {}

let module: WebAssembly.Module;
let script: string;
let worker: Worker | undefined;
let abandon: ((reason: Error) => void) | undefined;

async function download(name: string): Promise<Response> {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} could not be fetched`);
  return response;
}

/** A copy in memory of a script and of all that it imports. */
async function keep(name: string): Promise<string> {
  let text = await (await download(name)).text();
  for (const [quoted, file] of text.matchAll(/(?<= from )"\.\/(\w+\.js)"/g)) text = text.replace(quoted, `"${await keep(file)}"`);
  return URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
}

/** Fetches all that a worker needs, so that one can be started again with no network. */
export async function loadEngine(): Promise<void> {
  const compile = async (): Promise<WebAssembly.Module> => WebAssembly.compile(await (await download("sudograde_bg.wasm")).arrayBuffer());
  [module, script] = await Promise.all([compile(), keep("worker.js")]);
  await init({ module_or_path: module });
}

export function call<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>): Promise<ReturnType<Calls[Name]>> {
  cancel();
  const own = (worker ??= new Worker(script, { type: "module" }));
  return new Promise((resolve, reject) => {
    abandon = reject;
    own.onerror = () => cancel(new Error("the engine could not be started"));
    own.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("crash" in data) return cancel(new Error(data.crash));
      abandon = undefined;
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.value as ReturnType<Calls[Name]>);
    };
    own.postMessage([module, name, args]);
  });
}

/** A busy worker hears no message, so it is ended. */
export function cancel(reason: Error = new Cancelled()): void {
  if (!abandon) return;
  worker?.terminate();
  abandon(reason);
  worker = abandon = undefined;
}
