// Runs the calls that can take long.
import init, { generate, hint, read, solve, steps, walkthrough } from "./sudograde.js";

const calls = { generate, hint, read, solve, steps, walkthrough };
export type Calls = typeof calls;
export type Reply = { value: unknown } | { error: string };

const ready = init();

onmessage = async ({ data: [name, args] }: MessageEvent<[keyof Calls, unknown[]]>): Promise<void> => {
  try {
    await ready;
    postMessage({ value: Reflect.apply(calls[name], undefined, args) } satisfies Reply);
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) } satisfies Reply);
  }
};
