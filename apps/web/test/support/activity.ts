import { ActivityHost, buttonsOf } from "@gridwright/stand-in";
import { afterAll, beforeAll } from "vitest";
import { studioFiles } from "../../../../tools/launch/studio.mjs";
import { sharedClub } from "../../../bot/test/support/club.ts";
import { open, PHONE, Tab } from "./studio.ts";

const env = {
  PUBLIC_URL: "https://puzzles.example",
  WEB_PORT: "0",
  DISCORD_CLIENT_SECRET: "stand-in-secret",
};

/** A cut connection is reported by the browser itself. */
const CUT = /WebSocket connection|status of 502/;

/** A bot, and a stand-in for Discord's client in which its Activity can be opened. */
export function useActivity() {
  // Built first, so that the build does not compete with the bot for its three seconds.
  beforeAll(() => studioFiles());
  const club = sharedClub({ env }, { studioFiles });
  const people = new Map();
  const host = {};
  beforeAll(async () => {
    const options = { port: () => club.bot.ports.web, member: (id) => people.get(id) };
    host.proxy = await new ActivityHost(club.discord.world, options).listen();
  });
  afterAll(() => host.proxy.close());

  return {
    club,
    host,

    /** On a phone, where the frame fills the screen. */
    async launch(person, options = {}) {
      people.set(person.user.id, person);
      const address = host.proxy.addressFor(person.user.id);
      const { page } = await open("", { ...PHONE, address, tolerated: CUT, ...options });
      const { mouse, keyboard, touchscreen } = page;
      const context = () => ({ newCDPSession: () => page.context().newCDPSession(page) });
      const input = { mouse, keyboard, touchscreen, context };
      return Object.assign(new Tab(Object.assign(page.frameLocator("iframe"), input)), {
        discord: page,
      });
    },

    /** Presses Play under today's board, and then Play with buttons. */
    async buttons(person, kind = "queens") {
      const { message: post } = await person.command(`daily ${kind}`);
      const { message } = await person.press(post, { type: 2, custom_id: `buttons:${kind}:1100` });
      const { hash } = new URL(buttonsOf(message).find(({ url }) => url).url);
      return { message, hash, ...(await club.board(kind)) };
    },

    follow: (hash, options) =>
      open(hash, { ...PHONE, address: `${host.proxy.origin}/`, tolerated: CUT, ...options }),

    async restart() {
      await club.bot.stop();
      await club.start({}, { studioFiles });
    },
  };
}
