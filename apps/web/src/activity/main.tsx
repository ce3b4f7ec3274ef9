import { render } from "preact";
import { Preferences } from "../preferences.tsx";
import { App } from "./app.tsx";
import { Client } from "./client.ts";
import { Discord } from "./discord.ts";
import "./activity.css";

/** The page for games that the bot keeps: inside Discord, or at a signed link to one game. */
export function start(root: HTMLElement): void {
  const linkToken = location.hash.match(/^#link=(.*)/)?.[1];
  const discord = linkToken === undefined ? new Discord() : null;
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
