import { isImage, LIMITS, type Reading } from "@gridwright/core";
import { readImage } from "./images.ts";

type Failure = { readonly failure: "too-large" | "too-slow" | "unavailable" };

/** Counts the bytes as they come, since a stated size may be wrong. */
async function download(url: string, timeLimitMs: number): Promise<Uint8Array | Failure> {
  const signal = AbortSignal.timeout(timeLimitMs);
  try {
    // A redirect could lead anywhere.
    const response = await fetch(url, { redirect: "error", signal });
    if (!response.ok || !response.body) {
      await response.body?.cancel();
      return { failure: "unavailable" };
    }
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of response.body) {
      length += chunk.length;
      if (length > LIMITS.imageBytes) return { failure: "too-large" };
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch {
    return { failure: signal.aborted ? "too-slow" : "unavailable" };
  }
}

/**
 * Downloads a file from an address that the caller has checked, and reads it if it is a picture.
 * A worker does both, since passing it a large picture would stall the thread that asked.
 */
export async function readUpload(
  url: string,
  { isPicture, timeLimitMs }: { isPicture: boolean; timeLimitMs: number },
): Promise<{ reading: Reading } | { bytes: Uint8Array } | Failure> {
  const bytes = await download(url, timeLimitMs);
  if ("failure" in bytes) return bytes;
  return isPicture || isImage(bytes) ? { reading: await readImage(bytes) } : { bytes };
}
