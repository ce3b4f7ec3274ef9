// What the stand-in stores. It is looser than Discord's own types because it holds whatever a
// client sent, right or wrong, until the rules have judged it.

export interface Component {
  type: number;
  custom_id?: string;
  label?: string;
  description?: string;
  content?: string;
  style?: number;
  url?: string;
  emoji?: { name?: string; id?: string };
  disabled?: boolean;
  placeholder?: string;
  value?: string;
  required?: boolean;
  max_length?: number;
  options?: { label: string; value: string; description?: string; default?: boolean }[];
  items?: { media: { url: string }; description?: string }[];
  media?: { url: string };
  file?: { url: string };
  components?: Component[];
  component?: Component;
  accessory?: Component;
}

export interface Embed {
  title?: string;
  description?: string;
  fields?: { name: string; value: string }[];
  footer?: { text: string };
  author?: { name: string };
  image?: { url: string };
}

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly contentType?: string;
}

export interface Attachment {
  id: string;
  filename: string;
  size: number;
  url: string;
  proxy_url: string;
  content_type?: string;
  description?: string;
}

export interface User {
  id: string;
  username: string;
  global_name: string;
  discriminator: "0";
  avatar: null;
  bot: boolean;
}

export interface AllowedMentions {
  parse?: string[];
  users?: string[];
  roles?: string[];
}

export interface MessageBody {
  content?: string | null;
  embeds?: Embed[] | null;
  components?: Component[] | null;
  attachments?: { id: string | number; filename?: string; description?: string }[] | null;
  flags?: number | null;
  allowed_mentions?: AllowedMentions | null;
  nonce?: string | number;
  enforce_nonce?: boolean;
}

export interface Message {
  id: string;
  channel_id: string;
  type: number;
  author: User;
  content: string;
  embeds: Embed[];
  components: Component[];
  attachments: Attachment[];
  flags: number;
  timestamp: string;
  /** On a reply to an interaction. */
  interaction_metadata?: object;
  edited_timestamp: string | null;
  /** Who it would notify: `@everyone`, `<@&role>`, `<@user>`. Discord has no such field. */
  pings: string[];
}

export interface Modal {
  custom_id: string;
  title: string;
  components: Component[];
}

export interface CommandOption {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: { name: string; value: string | number }[];
  options?: CommandOption[];
}

export interface Command {
  id: string;
  type: number;
  name: string;
  description?: string;
  options?: CommandOption[];
  default_member_permissions?: string | null;
  handler?: number;
  contexts?: number[] | null;
  integration_types?: number[] | null;
}

export interface Channel {
  id: string;
  type: number;
  name: string;
  guild_id?: string;
  parent_id?: string;
  permission_overwrites: { id: string; type: number; allow: string; deny: string }[];
}

export interface Guild {
  readonly id: string;
  readonly name: string;
  /** Its first text channel, #puzzles. */
  readonly channelId: string;
  /** A mentionable role, @puzzlers. */
  readonly roleId: string;
  readonly owner: User;
  /** What the bot may do beyond what everyone may. By default, Manage Roles. */
  granted: bigint;
  /** Where Discord puts its own notices. By default there is no such channel. */
  systemChannelId?: string;
}
