import { randomUUID } from "node:crypto";
import type { Channel, User } from "../types.ts";

/** One running Activity, which everyone who opens it in a channel shares. */
export interface Instance {
  readonly id: string;
  readonly channel: Channel;
  readonly userIds: Set<string>;
}

/** Who agreed to sign in, and to which application. */
export interface Grant {
  readonly user: User;
  readonly applicationId: string;
}

/** The running Activities, and the OAuth codes and tokens of the people in them. */
export class Activities {
  readonly clientSecret = "stand-in-secret";
  readonly instances = new Map<string, Instance>();
  readonly codes = new Map<string, Grant>();
  readonly tokens = new Map<string, Grant>();

  join(user: User, channel: Channel): Instance {
    const instance = [...this.instances.values()].find((each) => each.channel === channel) ?? {
      id: `i-${randomUUID()}-${channel.id}`,
      channel,
      userIds: new Set(),
    };
    instance.userIds.add(user.id);
    this.instances.set(instance.id, instance);
    return instance;
  }

  /** A code that can be exchanged for a token once. */
  authorize(grant: Grant): string {
    const code = randomUUID();
    this.codes.set(code, grant);
    return code;
  }
}
