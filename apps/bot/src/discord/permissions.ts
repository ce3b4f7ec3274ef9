import type { PermissionsBitField, PermissionsString } from "discord.js";

export const POSTING_PERMISSIONS: readonly PermissionsString[] = [
  "ViewChannel",
  "SendMessages",
  "EmbedLinks",
  "AttachFiles",
  // To find its own post after a crash. It needs no right to read what people write.
  "ReadMessageHistory",
];

export const THREAD_PERMISSIONS: readonly PermissionsString[] = [
  "CreatePublicThreads",
  "SendMessagesInThreads",
];

/** As Discord's settings show them: "Attach Files". */
export function permissionName(permission: PermissionsString): string {
  return permission.replace(/(?<=[a-z])(?=[A-Z])/g, " ");
}

export function missingPermissions(
  held: Readonly<PermissionsBitField>,
  needed: readonly PermissionsString[],
): string[] {
  return needed.filter((permission) => !held.has(permission)).map(permissionName);
}
