import { ChannelType, PermissionFlagsBits as Permission } from "discord-api-types/v10";
import type { Routes } from "../context.ts";
import { ApiError, ensureLength } from "../errors.ts";
import type { MessageBody } from "../types.ts";

const ALL_MENTIONS = { parse: ["everyone", "roles", "users"] };

export const channelRoutes: Routes = {
  "POST /users/@me/channels": ({ world }, { body }) =>
    world.directChannel((body as { recipient_id: string }).recipient_id),

  "GET /channels/{channel_id}": ({ world }, { params }) => world.channelForBot(params.channel_id),

  "GET /channels/{channel_id}/messages": ({ world, store }, { params, query }) => {
    const channel = world.channelForBot(params.channel_id);
    // Without this permission Discord gives an empty list, not an error.
    if (!(world.botPermissions(channel) & Permission.ReadMessageHistory)) return [];
    const [after, before] = [query.get("after"), query.get("before")];
    const limit = Number(query.get("limit") ?? 50);
    const messages = store
      .inChannel(channel.id)
      .filter(
        ({ id }) =>
          (!after || BigInt(id) > BigInt(after)) && (!before || BigInt(id) < BigInt(before)),
      );
    return (after ? messages.slice(0, limit) : messages.slice(-limit)).reverse();
  },

  "POST /channels/{channel_id}/messages": ({ world, store }, { params, uploads, ...call }) => {
    const body = call.body as MessageBody;
    const needed =
      Permission.SendMessages |
      (uploads.length > 0 ? Permission.AttachFiles : 0n) |
      (body.embeds?.length ? Permission.EmbedLinks : 0n);
    return store.create(
      world.channelForBot(params.channel_id, needed).id,
      { body, uploads },
      ALL_MENTIONS,
    );
  },

  "GET /channels/{channel_id}/messages/{message_id}": ({ world, store }, { params }) => {
    world.channelForBot(params.channel_id, Permission.ReadMessageHistory);
    return store.get(params.message_id);
  },

  "PATCH /channels/{channel_id}/messages/{message_id}": (
    { world, store },
    { params, body, uploads },
  ) => {
    world.channelForBot(params.channel_id);
    return store.edit(params.message_id, { body: body as MessageBody, uploads }, ALL_MENTIONS);
  },

  "DELETE /channels/{channel_id}/messages/{message_id}": ({ world, store }, { params }) => {
    world.channelForBot(params.channel_id);
    store.delete(params.message_id);
  },

  "POST /channels/{channel_id}/messages/{message_id}/threads": (
    { world, store },
    { params, body },
  ) => {
    const parent = world.channelForBot(params.channel_id, Permission.CreatePublicThreads);
    const { id } = store.get(params.message_id);
    const { name } = body as { name: string };
    ensureLength("a thread's name", name, 100, 1);
    if (world.channels.has(id))
      throw new ApiError(400, 160004, "A thread has already been created for this message");
    return world.addChannel(name, parent.guild_id, {
      id,
      type: ChannelType.PublicThread,
      parent_id: parent.id,
    });
  },
};
