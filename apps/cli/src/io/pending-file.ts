import {
  closeSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const COPY_BYTES = 1 << 20;

/** A signal that comes during `action` takes effect after it. */
async function uninterrupted(action: () => void): Promise<void> {
  const release = () => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  };
  const stop = (signal: NodeJS.Signals) => {
    release();
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    action();
  } finally {
    // Only the second turn is sure to follow a poll for signals.
    await nextTurn();
    await nextTurn();
    release();
  }
}

function copy(from: number, to: number): void {
  const buffer = Buffer.allocUnsafe(COPY_BYTES);
  for (let position = 0; ; ) {
    const length = readSync(from, buffer, { position });
    if (length === 0) return;
    writeFileSync(to, buffer.subarray(0, length));
    position += length;
  }
}

/**
 * The next contents of a file. They wait in a file without a name, which the system removes however
 * the process ends. A named one would need a handler for Ctrl-C, and that cannot run during a search.
 */
export class PendingFile {
  readonly #target: string;
  readonly #path: string;
  readonly #handle: number;

  constructor(target: string) {
    this.#target = target;
    this.#path = join(dirname(target), `.${basename(target).slice(0, 64)}.${process.pid}.part`);
    mkdirSync(dirname(target), { recursive: true });
    this.#handle = openSync(`${this.#path}0`, "w+", 0o600);
    rmSync(`${this.#path}0`);
  }

  write(data: string | Uint8Array): void {
    writeFileSync(this.#handle, data);
  }

  /** Replaces the target in one step, so that it is always whole, old or new. */
  publish(mode?: number): Promise<void> {
    return uninterrupted(() => {
      try {
        this.#save(mode);
        renameSync(this.#path, this.#target);
      } finally {
        rmSync(this.#path, { force: true });
        this.close();
      }
    });
  }

  close(): void {
    closeSync(this.#handle);
  }

  #save(mode?: number): void {
    const named = openSync(this.#path, "w");
    try {
      if (mode !== undefined) fchmodSync(named, mode);
      copy(this.#handle, named);
      fsyncSync(named);
    } finally {
      closeSync(named);
    }
  }
}
