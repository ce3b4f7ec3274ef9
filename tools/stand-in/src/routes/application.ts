import { ApplicationCommandType } from "discord-api-types/v10";
import type { Routes } from "../context.ts";
import { ApiError, ensure } from "../errors.ts";
import { checkCommands } from "../rules/commands.ts";
import type { Command } from "../types.ts";

const MAX_EMOJI = 2000;
const MAX_EMOJI_BYTES = 256 * 1024;

const isEntryPoint = ({ type }: Command) => type === ApplicationCommandType.PrimaryEntryPoint;

export const applicationRoutes: Routes = {
  "GET /gateway": ({ gateway }) => ({ url: gateway.url }),
  "GET /gateway/bot": ({ gateway, shards }) => ({
    url: gateway.url,
    shards,
    session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 },
  }),
  "GET /users/@me": ({ world }) => world.bot,
  "GET /applications/@me": ({ world }) => ({
    id: world.bot.id,
    name: world.bot.username,
    integration_types_config: Object.fromEntries(world.installations.map((type) => [type, {}])),
  }),
  "GET /applications/{application_id}/commands": ({ world }) => world.commands,

  "PUT /applications/{application_id}/commands": ({ world }, { body }) => {
    const commands = (body as Command[]).map((command) => ({
      ...command,
      type: command.type ?? ApplicationCommandType.ChatInput,
      id: world.newId(),
      application_id: world.bot.id,
      version: "1",
    }));
    checkCommands(commands);
    const wanted = commands.flatMap(({ integration_types }) => integration_types ?? []);
    ensure(
      wanted.every((type) => world.installations.includes(type)),
      "integration_types holds a context that the application does not support",
    );
    if (world.commands.some(isEntryPoint) && !commands.some(isEntryPoint)) {
      throw new ApiError(400, 50240, "You cannot remove this app's Entry Point command in bulk");
    }
    world.commands = commands;
    return commands;
  },

  "GET /applications/{application_id}/emojis": ({ world }) => ({ items: world.emojis }),

  "POST /applications/{application_id}/emojis": ({ world }, { body }) => {
    const { name, image } = body as { name: string; image: string };
    const data = image.match(/^data:image\/\w+;base64,(.+)$/)?.[1];
    ensure(/^\w{2,32}$/.test(name), `"${name}" is not a valid emoji name`);
    ensure(!world.emojis.some((emoji) => emoji.name === name), `the emoji "${name}" exists`);
    ensure(
      data && Buffer.byteLength(data, "base64") <= MAX_EMOJI_BYTES,
      "the image is missing or too large",
    );
    ensure(world.emojis.length < MAX_EMOJI, "there are too many emoji");
    const emoji = { id: world.newId(), name };
    world.emojis.push(emoji);
    return emoji;
  },
};
