import type { Call, Context, Routes } from "../context.ts";
import { ApiError } from "../errors.ts";
import type { CallbackBody, Exchange } from "../exchange.ts";
import type { Draft } from "../message-store.ts";
import type { MessageBody } from "../types.ts";

function webhookOf({ exchanges, world }: Context, { params }: Call): Exchange {
  const exchange = exchanges.get(params.webhook_token);
  if (!exchange?.callback) throw new ApiError(404, 10015, "Unknown Webhook");
  if (world.now() > exchange.origin.expiresAt)
    throw new ApiError(401, 50027, "Invalid Webhook Token");
  return exchange;
}

function messageIdOf(exchange: Exchange, { params }: Call): string {
  return params.message_id ?? exchange.original?.id ?? "";
}

function draftOf({ body, uploads }: Call): Draft {
  return { body: body as MessageBody, uploads };
}

function messageRoutes(route: string): Routes {
  return {
    [`GET ${route}`]: (context, call) =>
      context.store.get(messageIdOf(webhookOf(context, call), call)),
    [`PATCH ${route}`]: (context, call) => {
      const exchange = webhookOf(context, call);
      return exchange.edit(messageIdOf(exchange, call), draftOf(call));
    },
    [`DELETE ${route}`]: (context, call) => {
      const exchange = webhookOf(context, call);
      exchange.delete(messageIdOf(exchange, call));
    },
  };
}

export const interactionRoutes: Routes = {
  "POST /interactions/{interaction_id}/{interaction_token}/callback": (
    { exchanges },
    { params, query, body, uploads },
  ) => {
    const exchange = exchanges.get(params.interaction_token);
    if (!exchange) throw new ApiError(404, 10062, "Unknown interaction");
    exchange.acknowledge(body as CallbackBody, uploads);
    if (query.get("with_response") !== "true") return undefined;
    const { origin, original, callback } = exchange;
    return {
      interaction: { id: origin.id, type: origin.type, response_message_id: original?.id },
      resource: { type: callback, message: original },
    };
  },
  "POST /webhooks/{webhook_id}/{webhook_token}": (context, call) =>
    webhookOf(context, call).followUp(draftOf(call)),
  ...messageRoutes("/webhooks/{webhook_id}/{webhook_token}/messages/@original"),
  ...messageRoutes("/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"),
};
