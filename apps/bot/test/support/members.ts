import { buttonsOf } from "@gridwright/stand-in";
import { EDIT_GAP } from "../../src/posting/edits.ts";

/** A server whose first post has gone out. */
export async function postingServer(club, options = {}) {
  const server = club.server();
  await server.admin.command("setup", options);
  await server.admin.command("schedule post-now");
  await club.tick();
  return server;
}

/** Presses a Play button, and gives what `club.finish` needs. */
export async function playFrom(club, person, source, label = "Play") {
  const { custom_id } = buttonsOf(source).find((button) => button.label === label);
  const [, kind, number] = custom_id.split(":");
  const { message } = await person.press(source, label);
  return { message, ...(await club.board(kind, Number(number))) };
}

export async function solveFrom(club, person, source, taking = 0, label = "Play") {
  const game = await playFrom(club, person, source, label);
  club.pass(taking);
  return club.finish(person, game);
}

/** Lets the bot edit every post that is out of date. */
export async function letEdit(club) {
  await club.tick();
  club.pass(EDIT_GAP);
  await club.tick();
}

export function exported(club, { message }) {
  return JSON.parse(Buffer.from(club.discord.bytesOf(message.attachments[0])));
}

export const namesIn = ({ text }) =>
  [...text.matchAll(/^(?:🥇|🥈|🥉|`..`) \*\*(.+?)\*\*/gmu)].map((match) => match[1]);
