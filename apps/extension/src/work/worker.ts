import { TASKS, type Tasks } from "./tasks.ts";

export interface Order {
  readonly name: keyof Tasks;
  readonly inputs: readonly unknown[];
}

export type Reply = { readonly result: unknown } | { readonly failure: string };

addEventListener("message", async ({ data, ports: [port] }: MessageEvent<Order>) => {
  const reply = (message: Reply) => port.postMessage(message);
  try {
    reply({ result: await Reflect.apply(TASKS[data.name], undefined, data.inputs) });
  } catch (error) {
    reply({ failure: (error as Error).message });
  }
});
