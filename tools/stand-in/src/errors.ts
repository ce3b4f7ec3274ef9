/** An error as Discord's REST API gives it. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function invalidBody(cause: string): ApiError {
  return new ApiError(400, 50035, `Invalid Form Body: ${cause}`);
}

export function ensure(condition: unknown, cause: string): asserts condition {
  if (!condition) throw invalidBody(cause);
}

/** Discord counts code points. */
export function lengthOf(text: string | null | undefined): number {
  return text ? text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0) : 0;
}

export function ensureLength(
  what: string,
  text: string | null | undefined,
  most: number,
  least = 0,
): void {
  const length = lengthOf(text);
  ensure(
    length >= least && length <= most,
    `${what} has ${length} characters, not ${least} to ${most}`,
  );
}

export function ensureCount(
  what: string,
  list: readonly unknown[] | undefined,
  most: number,
  least = 0,
): void {
  const count = list?.length ?? 0;
  ensure(count >= least && count <= most, `${count} ${what}, not ${least} to ${most}`);
}
