export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Milliseconds since 1970. */
export type Clock = () => number;

/** Waits for `work`, but gives `otherwise` once `milliseconds` have passed. */
export function within<T>(milliseconds: number, work: Promise<T>, otherwise: T): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds, otherwise).unref();
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
