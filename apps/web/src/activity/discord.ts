import type { DiscordSDK } from "@discord/embedded-app-sdk";
import type { SignedIn } from "@gridwright/browser/live";
import { CallError, unreachable } from "./connection.ts";

const TIMEOUT_MS = 15_000;
const FOCUSED = 0;

async function ask<T>(path: string, body?: object): Promise<T> {
  const response = await fetch(`api/${path}`, {
    ...(body && { method: "POST", body: JSON.stringify(body) }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response || !answer) throw unreachable();
  if (response.ok) return answer;
  throw new CallError(response.status, answer.error);
}

/** The SDK is a large download, so the bot is asked for the application's id meanwhile. */
async function loadSdk(): Promise<DiscordSDK> {
  const [Sdk, { clientId }] = await Promise.all([
    // Naming the one export here lets the build leave out the others.
    import("@discord/embedded-app-sdk").then(({ DiscordSDK }) => DiscordSDK),
    ask<{ clientId: string }>("application"),
  ]);
  return new Sdk(clientId, { disableConsoleLogOverride: true });
}

/** The SDK waits for ever in a frame that is not Discord's. */
function readiness(sdk: DiscordSDK): Promise<void> {
  return new Promise((resolve, reject) => {
    sdk.ready().then(resolve);
    setTimeout(
      () => reject(new Error("Discord did not answer. Open the Activity again.")),
      TIMEOUT_MS,
    );
  });
}

/** The Discord client around this page. */
export class Discord {
  #sdk: DiscordSDK | null = null;
  #token: string | null = null;

  /** The bot's token for this member. Only the bot can turn Discord's code into one. */
  async signIn(renew: boolean): Promise<string> {
    if (this.#token && !renew) return this.#token;
    const isFirst = this.#token === null;
    this.#sdk ??= await loadSdk();
    const { clientId, instanceId, commands } = this.#sdk;
    await readiness(this.#sdk);
    const { code } = await commands
      .authorize({
        client_id: clientId,
        response_type: "code",
        prompt: "none",
        scope: ["identify"],
      })
      .catch(() => {
        throw new Error(
          "Gridwright needs your Discord name to keep your game. Open it again and choose Authorise, or press Play with buttons in the channel.",
        );
      });
    const { accessToken, token } = await ask<SignedIn>("sign-in", { code, instanceId });
    this.#token = token;
    // The game needs none of this, so it does not wait for it and ignores a failure.
    if (isFirst) this.#attach(this.#sdk, accessToken).catch(() => {});
    return token;
  }

  /** Opens Discord's own dialog. */
  async share(message: string): Promise<void> {
    await this.#sdk?.commands.shareLink({ message });
  }

  async #attach(sdk: DiscordSDK, accessToken: string): Promise<void> {
    await sdk.commands.authenticate({ access_token: accessToken });
    await sdk.subscribe("ACTIVITY_LAYOUT_MODE_UPDATE", ({ layout_mode }) =>
      document.documentElement.classList.toggle("miniature", layout_mode !== FOCUSED),
    );
  }
}
