import type { IncomingMessage, ServerResponse } from "node:http";
import { finished } from "node:stream/promises";
import type { Call, Context } from "./context.ts";
import { ApiError, invalidBody } from "./errors.ts";
import { type Fault, Faults, RateLimit } from "./faults.ts";
import { findRoute } from "./routes/index.ts";
import type { SchemaCheck } from "./rules/schema.ts";

export interface LoggedRequest {
  /** "POST /channels/123/messages". */
  readonly request: string;
  readonly status: number;
  readonly code?: number;
  readonly error?: string;
}

interface Answer {
  readonly status: number;
  readonly body?: unknown;
  readonly headers?: Record<string, string>;
}

/** These need no bot token, and are exempt from the global rate limit. */
const OPEN_PATH = /^\/((interactions|webhooks|oauth2)\/|gateway$)/;

async function readBody(
  request: IncomingMessage,
): Promise<Pick<Call, "body" | "form" | "uploads">> {
  const chunks: Buffer[] = [];
  await finished(request.on("data", (chunk) => chunks.push(chunk)));
  const bytes = Buffer.concat(chunks);
  const type = request.headers["content-type"] ?? "";
  if (type.startsWith("application/x-www-form-urlencoded")) {
    return { body: undefined, form: new URLSearchParams(String(bytes)), uploads: [] };
  }
  try {
    if (!type.startsWith("multipart/")) {
      return { body: bytes.length > 0 ? JSON.parse(String(bytes)) : undefined, uploads: [] };
    }
    const form = await new Response(bytes, { headers: { "content-type": type } }).formData();
    const files = [...form.values()].filter((part) => typeof part !== "string");
    const uploads = await Promise.all(
      files.map(async (file) => ({
        name: file.name,
        contentType: file.type,
        bytes: new Uint8Array(await file.arrayBuffer()),
      })),
    );
    return { body: JSON.parse(String(form.get("payload_json") ?? "{}")), uploads };
  } catch {
    throw invalidBody("it is neither JSON nor a form");
  }
}

function tooManyRequests(seconds: number, global: boolean): Answer {
  return {
    status: 429,
    body: { message: "You are being rate limited.", retry_after: seconds, global },
    headers: {
      "retry-after": String(seconds),
      "x-ratelimit-scope": global ? "global" : "user",
      ...(global && { "x-ratelimit-global": "true" }),
    },
  };
}

function faultAnswer(status: number, { code = 0, retryAfterSeconds = 0.2 }: Fault): Answer {
  if (status === 429) return tooManyRequests(retryAfterSeconds, false);
  return { status, body: { code, message: "A fault that the stand-in was asked for" } };
}

function respond(response: ServerResponse, { status, body, headers }: Answer): void {
  const type = body === undefined ? {} : { "content-type": "application/json" };
  response.writeHead(status, { ...type, ...headers }).end(JSON.stringify(body));
}

/** The REST API, and the attachment links. */
export class Rest {
  readonly faults = new Faults();
  /** Every request but those that met a fault. */
  readonly log: LoggedRequest[] = [];
  readonly #context: Context;
  readonly #token: string;
  readonly #rateLimit: RateLimit;
  readonly #checkSchema?: SchemaCheck;

  constructor(context: Context, token: string, perSecond: number, checkSchema?: SchemaCheck) {
    this.#context = context;
    this.#token = token;
    this.#rateLimit = new RateLimit(perSecond);
    this.#checkSchema = checkSchema;
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? "/", "http://127.0.0.1");
    const path = url.pathname.replace(/^\/api(\/v10)?/, "").replaceAll("%40", "@");
    response.setHeader("date", new Date(this.#context.world.now()).toUTCString());
    const fault = this.faults.take(`${request.method} ${path}`);
    if (!fault) {
      if (path.startsWith("/attachments/")) this.#serveFile(path, response);
      else respond(response, await this.#answer(request, path, url.searchParams));
      return;
    }
    if (fault.afterStoring) await this.#answer(request, path, url.searchParams);
    fault.onHit?.();
    if (fault.outcome === "close") response.destroy();
    else if (fault.outcome !== "hang") respond(response, faultAnswer(fault.outcome, fault));
  }

  #serveFile(path: string, response: ServerResponse): void {
    const file = this.#context.store.file(path.split("/")[2]);
    const type = file?.contentType ?? "application/octet-stream";
    response.writeHead(file ? 200 : 404, { "content-type": type }).end(file?.bytes);
  }

  async #answer(request: IncomingMessage, path: string, query: URLSearchParams): Promise<Answer> {
    const name = `${request.method} ${path}`;
    try {
      const answer = await this.#carryOut(request, path, query);
      this.log.push({ request: name, status: answer.status });
      return answer;
    } catch (error) {
      const { status, code, message } =
        error instanceof ApiError ? error : new ApiError(500, 0, String(error));
      this.log.push({ request: name, status, code, error: message });
      return { status, body: { code, message } };
    }
  }

  async #carryOut(request: IncomingMessage, path: string, query: URLSearchParams): Promise<Answer> {
    const { method = "GET" } = request;
    const { authorization } = request.headers;
    if (!OPEN_PATH.test(path)) {
      if (authorization !== `Bot ${this.#token}`) throw new ApiError(401, 0, "401: Unauthorized");
      const wait = this.#rateLimit.wait();
      if (wait > 0) return tooManyRequests(wait, true);
    }
    const { route, params, handle } = findRoute(method, path);
    const content = await readBody(request);
    if (content.body !== undefined) this.#checkSchema?.(method, route, content.body);
    const body = handle(this.#context, { params, query, authorization, ...content });
    return { status: body === undefined ? 204 : 200, body };
  }
}
