import {
  accessSync,
  closeSync,
  constants,
  openSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { UsageError } from "../exit.ts";
import { isInput, statOf } from "./arguments.ts";
import { PendingFile } from "./pending-file.ts";
import { systemCause } from "./problems.ts";
import { outliveReader, writeStandardOutput } from "./terminal.ts";

const WRITABLE = 0o222;

export interface Destination {
  write(data: string | Uint8Array): Promise<void>;
  /** Only now does a file appear, or replace the one that was there. */
  commit(): Promise<void>;
  discard(): void;
}

const standardOutput: Destination = {
  write: writeStandardOutput,
  async commit() {},
  discard() {},
};

/** A device or a pipe, which has no old contents to protect and must not be replaced. */
function openDevice(path: string): Destination {
  const handle = openSync(path, "w");
  return {
    write: async (data) => writeFileSync(handle, data),
    commit: async () => closeSync(handle),
    discard: () => closeSync(handle),
  };
}

function openFile(path: string): Destination {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) return openDevice(path);
  if (old && isInput(old))
    throw new UsageError(`${path} is also an input, and would be lost. Choose another --out.`);
  // Renaming would replace a file that may not be written to, and the superuser may write to any.
  if (old && (old.mode & WRITABLE) === 0)
    throw new UsageError(`${path} is read-only. Choose another --out.`);
  if (old) accessSync(path, constants.W_OK);
  const pending = new PendingFile(old ? realpathSync(path) : path);
  return {
    write: async (data) => pending.write(data),
    commit: () => pending.publish(old?.mode),
    discard: () => pending.close(),
  };
}

/** As `openFile`, with the system's refusals as sentences. */
function openPath(path: string): Destination {
  const refuse = (error: unknown): never => {
    throw new UsageError(`Cannot write ${path}: ${systemCause(error)}.`);
  };
  try {
    const file = openFile(path);
    return {
      write: (data) => file.write(data).catch(refuse),
      commit: () => file.commit().catch(refuse),
      discard: file.discard,
    };
  } catch (error) {
    return refuse(error);
  }
}

export function isFile(out: string | undefined): out is string {
  return out !== undefined && out !== "-";
}

export function isFolder(out: string): boolean {
  return /[\\/]$/.test(out) || statOf(out)?.isDirectory() === true;
}

/** With `tee`, what goes to a file goes to standard output as well. */
export function openDestination(out: string | undefined, tee = false): Destination {
  if (!isFile(out)) return standardOutput;
  if (isFolder(out)) {
    throw new UsageError(`${out} is a folder, which only pictures can go into. Name a file.`);
  }
  const file = openPath(out);
  if (!tee) return file;
  outliveReader();
  return { ...file, write: (data) => file.write(data).then(() => writeStandardOutput(data)) };
}

export async function writeWhole(
  out: string | undefined,
  data: string | Uint8Array,
  tee = false,
): Promise<void> {
  const destination = openDestination(out, tee);
  await destination.write(data);
  await destination.commit();
}
