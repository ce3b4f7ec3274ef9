import type { RequestListener } from "node:http";
import type { Bot } from "../bot.ts";
import { isConnected } from "../discord/client.ts";
import { lastHeartbeat } from "../storage/outages.ts";
import { sendJson } from "./listen.ts";

/** 200 while every shard is connected and the database answers, and otherwise 503. */
export function healthCheck({ client, db, workers }: Bot): RequestListener {
  return async (_request, response) => {
    const gateway = isConnected(client);
    const database = await lastHeartbeat(db).then(
      () => true,
      () => false,
    );
    const healthy = gateway && database;
    const queued = workers.quick.pending + workers.slow.pending;
    sendJson(response, healthy ? 200 : 503, { healthy, gateway, database, queued });
  };
}
