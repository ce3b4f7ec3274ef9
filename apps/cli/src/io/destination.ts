import { once } from "node:events";
import {
  chmodSync,
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { UsageError } from "../exit.ts";
import { statOf } from "./inputs.ts";
import { systemCause } from "./problems.ts";

export interface Destination {
  write(data: string | Uint8Array): Promise<void>;
  /** Only now does a file appear, or replace the one that was there. */
  commit(): void;
  discard(): void;
}

const standardOutput: Destination = {
  async write(data) {
    if (!process.stdout.write(data)) await once(process.stdout, "drain");
  },
  commit() {},
  discard() {},
};

const unfinished = new Set<string>();
let isWatchingExit = false;

function removeUnfinishedAtExit(): void {
  if (isWatchingExit) return;
  isWatchingExit = true;
  const remove = () => {
    for (const draft of unfinished) rmSync(draft, { force: true });
  };
  process.on("exit", remove);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => {
      remove();
      process.kill(process.pid, signal);
    });
  }
}

function writingTo<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${systemCause(error)}.`);
  }
}

/** A device or a pipe, which has no old contents to protect and must not be replaced. */
function openDevice(path: string): Destination {
  const handle = openSync(path, "w");
  const close = () => closeSync(handle);
  return {
    write: async (data) => writingTo(path, () => writeFileSync(handle, data)),
    commit: close,
    discard: close,
  };
}

/** Writes beside the target and renames, so that the target is always whole, old or new. */
function openFile(path: string): Destination {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) return openDevice(path);
  const target = old ? realpathSync(path) : path;
  const draft = join(dirname(target), `.${basename(target).slice(0, 64)}.${process.pid}.part`);
  removeUnfinishedAtExit();
  mkdirSync(dirname(target), { recursive: true });
  const handle = openSync(draft, "w");
  unfinished.add(draft);
  if (old) chmodSync(draft, old.mode);
  return {
    write: async (data) => writingTo(path, () => writeFileSync(handle, data)),
    commit: () =>
      writingTo(path, () => {
        fsyncSync(handle);
        closeSync(handle);
        renameSync(draft, target);
        unfinished.delete(draft);
      }),
    discard() {
      closeSync(handle);
      rmSync(draft);
      unfinished.delete(draft);
    },
  };
}

export function isFile(out: string | undefined): out is string {
  return out !== undefined && out !== "-";
}

export function isFolder(out: string): boolean {
  return /[\\/]$/.test(out) || statOf(out)?.isDirectory() === true;
}

export function openDestination(out: string | undefined): Destination {
  if (isFile(out) && isFolder(out)) {
    throw new UsageError(`${out} is a folder, which only pictures can go into. Name a file.`);
  }
  return isFile(out) ? writingTo(out, () => openFile(out)) : standardOutput;
}

export async function writeWhole(
  out: string | undefined,
  data: string | Uint8Array,
): Promise<void> {
  const destination = openDestination(out);
  await destination.write(data);
  destination.commit();
}
