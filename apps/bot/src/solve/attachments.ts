import { LIMITS } from "@gridwright/core";
import type { Pool } from "@gridwright/runtime";
import type { Attachment } from "discord.js";
import { Refusal } from "../errors.ts";
import { SECOND } from "../time.ts";

export type File = Pick<Attachment, "url" | "size" | "contentType">;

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

/** The board in an uploaded picture, or else the file's bytes. */
export async function readAttachment(
  pool: Pool,
  { url, size, contentType }: File,
  discordApiUrl: string | null,
  timeLimitMs = TIME_LIMIT,
) {
  if (!isAttachmentAddress(url, discordApiUrl)) {
    throw new Refusal("I only read files that were uploaded to Discord.");
  }
  if (size > LIMITS.imageBytes) throw tooLarge();
  const isPicture = contentType?.startsWith("image/") ?? false;
  const upload = await pool.run("readUpload", [url, { isPicture, timeLimitMs }]);
  if (!("failure" in upload)) return upload;
  if (upload.failure === "too-large") throw tooLarge();
  const cause =
    upload.failure === "too-slow" ? `took over ${timeLimitMs / SECOND} seconds to` : "would not";
  throw new Refusal(`That file ${cause} download. Please upload it again.`);
}
