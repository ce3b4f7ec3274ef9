import { createHmac, timingSafeEqual } from "node:crypto";
import type { Player } from "../storage/players.ts";
import { type Clock, HOUR, SECOND } from "../time.ts";

/** What a link lets its holder do: play one game, which belongs to one player. */
export interface LinkGrant {
  readonly gameId: string;
  /** Where a solve is ranked. */
  readonly serverId: string | null;
}

/** Who has signed in to the Activity, and where, as Discord told it. */
export interface Member {
  readonly player: Player;
  readonly serverId: string | null;
  readonly channelId: string;
}

export type TokenFault = "forged" | "expired";

const TOKEN_LIFE = 12 * HOUR;
/** It stands where a link has its game's id, and no id holds a tilde. */
const MEMBER = "~member";

/** Signed, expiring tokens: for the link to one game, and for a member in the Activity. */
export class Links {
  readonly #publicUrl: string;
  readonly #secret: string;
  readonly #now: Clock;

  constructor(publicUrl: string, secret: string, now: Clock) {
    this.#publicUrl = publicUrl;
    this.#secret = secret;
    this.#now = now;
  }

  /** The token follows `#`, so that no server's log or referrer header ever holds it. */
  to({ gameId, serverId }: LinkGrant): string {
    return `${this.#publicUrl}#link=${this.#issue(gameId, serverId ?? "")}`;
  }

  tokenFor(member: Member): string {
    return this.#issue(MEMBER, Buffer.from(JSON.stringify(member)).toString("base64url"));
  }

  read(token: string): LinkGrant | Member | TokenFault {
    const claims = token.split(".").slice(0, 3);
    const [given, genuine] = [Buffer.from(token), Buffer.from(this.#signed(claims.join(".")))];
    if (given.length !== genuine.length || !timingSafeEqual(given, genuine)) return "forged";
    const [subject, detail, expiry] = claims;
    if (Number(expiry) * SECOND <= this.#now()) return "expired";
    if (subject === MEMBER) return JSON.parse(Buffer.from(detail, "base64url").toString());
    return { gameId: subject, serverId: detail || null };
  }

  #issue(subject: string, detail: string): string {
    const expiry = Math.floor((this.#now() + TOKEN_LIFE) / SECOND);
    return this.#signed([subject, detail, expiry].join("."));
  }

  #signed(claims: string): string {
    return `${claims}.${createHmac("sha256", this.#secret).update(claims).digest("base64url")}`;
  }
}
