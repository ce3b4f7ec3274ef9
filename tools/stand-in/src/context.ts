import type { Exchange } from "./exchange.ts";
import type { Gateway } from "./gateway.ts";
import type { MessageStore } from "./message-store.ts";
import type { Upload } from "./types.ts";
import type { World } from "./world.ts";

/** The parts of one running stand-in. */
export interface Context {
  readonly world: World;
  readonly store: MessageStore;
  readonly gateway: Gateway;
  /** By interaction token. */
  readonly exchanges: Map<string, Exchange>;
  readonly shards: number;
  readonly deadlineMs: number;
  readonly patienceMs: number;
}

export interface Call {
  readonly params: Readonly<Record<string, string>>;
  readonly query: URLSearchParams;
  readonly authorization?: string;
  readonly body: unknown;
  /** A body that was URL-encoded. */
  readonly form?: URLSearchParams;
  readonly uploads: readonly Upload[];
}

/** Handlers by "METHOD /route", spelt as in Discord's OpenAPI schema. No result means 204. */
export type Routes = Record<string, (context: Context, call: Call) => unknown>;
