import { render } from "preact";
import { Preferences } from "../preferences.tsx";
import { App } from "./app.tsx";
import { Client } from "./client.ts";
import "./activity.css";

/** The page for games that the bot keeps: inside Discord, or at a signed link to one game. */
export async function start(root: HTMLElement): Promise<void> {
  const linkToken = location.hash.match(/^#link=(.*)/)?.[1];
  // A linked page has no use for Discord's SDK, which is a third of the download.
  const discord = linkToken === undefined ? new (await import("./discord.ts")).Discord() : null;
  const client = new Client(async (renew) => linkToken ?? discord?.signIn(renew) ?? "");
  if (!discord) addEventListener("hashchange", () => location.reload());
  document.documentElement.classList.add("activity");
  render(
    <Preferences>
      <App client={client} discord={discord} />
    </Preferences>,
    root,
  );
}
