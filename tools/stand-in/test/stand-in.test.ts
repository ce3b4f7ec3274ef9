import { once } from "node:events";
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { referencePath } from "@gridwright/testing";
import { Client, GatewayIntentBits, MessageFlags, PermissionFlagsBits, Routes } from "discord.js";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startStandIn } from "../src/index.ts";

const button = (id) => ({ type: 2, style: 1, label: "Go", custom_id: id });
const row = (...components) => ({ type: 1, components });
const rows = (count, each) =>
  Array.from({ length: count }, (_, r) =>
    row(...Array.from({ length: each }, (_, i) => button(`${r}.${i}`))),
  );
const V2 = MessageFlags.IsComponentsV2;

async function connect(options) {
  const discord = await startStandIn(options);
  const guild = discord.addGuild();
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: discord.apiUrl } });
  await Promise.all([once(client, "clientReady"), client.login(discord.token)]);
  await client.application.commands.set([
    {
      name: "echo",
      description: "Echoes",
      options: [{ type: 3, name: "text", description: "What" }],
    },
  ]);
  const send = (body) => client.rest.post(Routes.channelMessages(guild.channelId), { body });
  const close = async () => {
    await client.destroy();
    await discord.close();
  };
  return {
    discord,
    guild,
    client,
    send,
    close,
    person: discord.person("player", { channelId: guild.channelId }),
  };
}

describe("with its own rules alone", () => {
  let rig;
  beforeAll(async () => {
    rig = await connect({ schema: false });
  });
  afterAll(() => rig.close());

  test.each([
    ["2001 characters", { content: "x".repeat(2001) }, 50035],
    ["six rows", { components: rows(6, 1) }, 50035],
    ["six buttons in a row", { components: rows(1, 6) }, 50035],
    ["a repeated custom_id", { components: [row(button("a"), button("a"))] }, 50035],
    ["42 V2 components", { flags: V2, components: rows(7, 5) }, 50035],
    ["V2 with content", { flags: V2, content: "x", components: rows(1, 1) }, 50035],
    [
      "4002 characters of V2 text",
      { flags: V2, components: [1, 2].map(() => ({ type: 10, content: "x".repeat(2001) })) },
      50035,
    ],
    [
      "a picture that is not attached",
      { flags: V2, components: [{ type: 12, items: [{ media: { url: "attachment://a.png" } }] }] },
      50035,
    ],
    [
      "a letter as an emoji",
      { components: [row({ ...button("a"), emoji: { name: "Q" } })] },
      50035,
    ],
    ["an empty message", {}, 50006],
  ])("refuses %s", async (_, body, code) => {
    await expect(rig.send(body)).rejects.toMatchObject({ code });
  });

  test("counts characters as code points", async () => {
    expect((await rig.send({ content: "👑".repeat(2000) })).content).toHaveLength(4000);
  });

  test("carries a command, a file, a button and a modal", async () => {
    const { client, person, discord } = rig;
    const files = [{ name: "a.png", attachment: Buffer.from([1, 2, 3]) }];
    client.once("interactionCreate", async (interaction) => {
      await interaction.deferReply({ flags: MessageFlags.Ephemeral });
      await interaction.editReply({
        content: interaction.options.getString("text"),
        components: rows(1, 1),
        files,
      });
    });
    const reply = await person.command("echo", { text: "hello" });
    expect(reply.text).toBe("hello");
    expect([...discord.bytesOf(reply.message.attachments[0])]).toEqual([1, 2, 3]);

    const field = {
      type: 18,
      label: "Answer",
      component: { type: 4, style: 2, custom_id: "answer" },
    };
    client.once("interactionCreate", (tap) =>
      tap.showModal({ custom_id: "m", title: "M", components: [field] }),
    );
    const opened = await person.press(reply.message, "Go");
    client.once("interactionCreate", (form) =>
      form.update(form.fields.getTextInputValue("answer")),
    );
    await person.submit(opened, "2 4 1 3");
    expect(reply.text).toBe("2 4 1 3");
  });

  test("refuses a second acknowledgement", async () => {
    const arrival = once(rig.client, "interactionCreate");
    const asked = rig.person.command("echo");
    const [interaction] = await arrival;
    await interaction.reply("once");
    await asked;
    const again = rig.client.rest.post(
      Routes.interactionCallback(interaction.id, interaction.token),
      { body: { type: 5 } },
    );
    await expect(again).rejects.toMatchObject({ code: 40060 });
  });

  test("repeats a message that is retried after a 502, unless its nonce is enforced", async () => {
    const { discord, guild, send } = rig;
    const copies = (text) =>
      discord.messagesIn(guild.channelId).filter(({ content }) => content === text);
    const fault = { match: /^POST .*messages$/, outcome: 502, afterStoring: true };
    discord.fail(fault);
    await send({ content: "plain" });
    discord.fail(fault);
    await send({ content: "guarded", nonce: "n1", enforce_nonce: true });
    expect(copies("plain")).toHaveLength(2);
    expect(copies("guarded")).toHaveLength(1);
  });

  test("records whom a message would ping", async () => {
    const content = `@everyone <@&${rig.guild.roleId}>`;
    expect((await rig.send({ content })).pings).toHaveLength(2);
    expect((await rig.send({ content, allowed_mentions: { parse: [] } })).pings).toEqual([]);
  });

  test("enforces a channel's permissions, and tells the client of them", async () => {
    const { discord, client, guild, send } = rig;
    const updated = once(client, "channelUpdate");
    discord.deny(guild.channelId, PermissionFlagsBits.SendMessages);
    const [, channel] = await updated;
    expect(channel.permissionsFor(client.user).has("SendMessages")).toBe(false);
    await expect(send({ content: "x" })).rejects.toMatchObject({ code: 50013 });
    discord.deny(guild.channelId, 0n);
  });
});

test("refuses an acknowledgement after the deadline", async () => {
  const { client, person, close } = await connect({ deadlineMs: 20, schema: false });
  const arrival = once(client, "interactionCreate");
  const asked = expect(person.command("echo")).rejects.toThrow(/did not acknowledge/);
  const [interaction] = await arrival;
  await sleep(50);
  await expect(interaction.reply("late")).rejects.toMatchObject({ code: 10062 });
  await asked;
  await close();
});

test("refuses a wrong token", async () => {
  const discord = await startStandIn({ schema: false });
  const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
  await expect(client.login("wrong")).rejects.toMatchObject({ code: "TokenInvalid" });
  await discord.close();
});

test.skipIf(!existsSync(referencePath("discord", "openapi.json")))(
  "holds bodies to the OpenAPI schema",
  async () => {
    const { send, close } = await connect({});
    await expect(send({ content: "x", tts: "loudly" })).rejects.toMatchObject({ code: 50035 });
    expect((await send({ content: "x", tts: false })).content).toBe("x");
    await close();
  },
);
