import { DiscordAPIError } from "discord.js";
import type { Bot } from "../bot.ts";
import { type Message, withoutFiles } from "./message.ts";

/** Whether Discord turned down what a request held, so that a different one might do. */
export function isRefusal(error: unknown): error is DiscordAPIError {
  return error instanceof DiscordAPIError && [400, 403, 413].includes(error.status);
}

/** A button that had only an application emoji shows that emoji's name. */
function withoutApplicationEmoji(message: Message): Message {
  const plain = (_key: string, value: unknown) => {
    const { emoji, ...rest } = Object(value);
    return emoji?.id ? { label: emoji.name, ...rest } : value;
  };
  return { ...message, components: JSON.parse(JSON.stringify(message.components ?? [], plain)) };
}

/** Sends a plainer message if Discord refuses an emoji, and another if it refuses the uploads. */
export async function sendWithFallbacks(
  { log, tiles }: Bot,
  message: Message,
  send: (message: Message) => Promise<unknown>,
): Promise<void> {
  let isEmojiDropped = false;
  for (let attempt = message; ; ) {
    try {
      await send(attempt);
      return;
    } catch (err) {
      if (!isRefusal(err)) throw err;
      if (!isEmojiDropped && /emoji/i.test(err.message)) {
        // One was deleted. Boards use Unicode until the tiles have been loaded again.
        for (const name of Object.keys(tiles)) delete tiles[name];
        isEmojiDropped = true;
        attempt = withoutApplicationEmoji(attempt);
      } else if (attempt.files?.length) attempt = withoutFiles(attempt);
      else throw err;
      log.warn({ err }, "Discord refused a message, so a plainer one is sent");
    }
  }
}
