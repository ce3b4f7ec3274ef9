import { LIMITS } from "@gridwright/core";
import { Refusal } from "../errors.ts";
import { SECOND } from "../time.ts";

const ATTACHMENT_ORIGINS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const TIME_LIMIT = 15 * SECOND;

function tooLarge(): Refusal {
  return new Refusal(`That file is too large: the limit is ${LIMITS.imageBytes / 2 ** 20} MiB.`);
}

/** Whether the address is Discord's own, or that of the proxy or stand-in that takes its place. */
export function isAttachmentAddress(address: string, discordApiUrl: string | null): boolean {
  const origins = [
    ...ATTACHMENT_ORIGINS,
    ...(discordApiUrl ? [new URL(discordApiUrl).origin] : []),
  ];
  return URL.canParse(address) && origins.includes(new URL(address).origin);
}

/** Counts the bytes as they come, since a stated size may be wrong. */
async function fetchBounded(url: string, timeLimit: number): Promise<Uint8Array> {
  // A redirect could lead anywhere.
  const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(timeLimit) });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new Error(`The download answered ${response.status}.`);
  }
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of response.body) {
    length += chunk.length;
    if (length > LIMITS.imageBytes) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The limit on pixels is the image reader's, which checks it before decoding. */
export async function download(
  { url, size }: { url: string; size: number },
  discordApiUrl: string | null,
  timeLimit = TIME_LIMIT,
): Promise<Uint8Array> {
  if (!isAttachmentAddress(url, discordApiUrl)) {
    throw new Refusal("I only read files that were uploaded to Discord.");
  }
  if (size > LIMITS.imageBytes) throw tooLarge();
  try {
    return await fetchBounded(url, timeLimit);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const isSlow = error instanceof Error && error.name === "TimeoutError";
    const cause = isSlow ? `took over ${timeLimit / SECOND} seconds to` : "would not";
    throw new Refusal(`That file ${cause} download. Please upload it again.`);
  }
}
