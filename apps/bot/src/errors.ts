/** Something that the operator must put right. The message is one line and holds no secret. */
export class OperatorError extends Error {
  override readonly name = "OperatorError";
}

/** A request that cannot be met. The message is shown to the person who made it, as it stands. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).split("\n")[0];
}
