import { useCallback, useEffect, useRef, useState } from "preact/hooks";

export interface Job {
  readonly busy: boolean;
  /** Why the latest work failed. */
  readonly problem?: Error;
  /** Cancels the work in hand, if any, and starts this. */
  start(work: (signal: AbortSignal) => Promise<unknown>): void;
  cancel(): void;
  /** Forgets the latest failure, for when its cause has gone. Work in hand goes on. */
  dismiss(): void;
}

/** One piece of work at a time, which ends with its component. */
export function useJob(): Job {
  const running = useRef<AbortController | null>(null);
  const [state, setState] = useState<Pick<Job, "busy" | "problem">>({ busy: false });
  const cancel = useCallback(() => {
    running.current?.abort();
    setState((old) => (old.busy || old.problem ? { busy: false } : old));
  }, []);
  const dismiss = useCallback(() => setState((old) => (old.problem ? { busy: false } : old)), []);
  const start = useCallback<Job["start"]>((work) => {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const settle = (problem?: Error) => signal.aborted || setState({ busy: false, problem });
    setState({ busy: true });
    work(signal).then(() => settle(), settle);
  }, []);
  useEffect(() => () => running.current?.abort(), []);
  return { ...state, start, cancel, dismiss };
}

/** Waits, so that work starts only after a burst of edits. */
export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
