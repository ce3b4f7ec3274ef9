import { createHmac, timingSafeEqual } from "node:crypto";
import { type Clock, HOUR, SECOND } from "../time.ts";

/** What a link lets its holder do: play one game, which belongs to one player. */
export interface Ticket {
  readonly gameId: string;
  /** Where a solve is ranked. */
  readonly serverId: string | null;
}

const LINK_LIFE = 12 * HOUR;

/** Signed, expiring links to the studio. */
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
  to({ gameId, serverId }: Ticket): string {
    const expiry = Math.floor((this.#now() + LINK_LIFE) / SECOND);
    return `${this.#publicUrl}#link=${this.#signed([gameId, serverId ?? "", expiry].join("."))}`;
  }

  read(token: string): Ticket | "forged" | "expired" {
    const claims = token.split(".").slice(0, 3);
    const [given, genuine] = [Buffer.from(token), Buffer.from(this.#signed(claims.join(".")))];
    if (given.length !== genuine.length || !timingSafeEqual(given, genuine)) return "forged";
    const [gameId, serverId, expiry] = claims;
    if (Number(expiry) * SECOND <= this.#now()) return "expired";
    return { gameId, serverId: serverId || null };
  }

  #signed(claims: string): string {
    return `${claims}.${createHmac("sha256", this.#secret).update(claims).digest("base64url")}`;
  }
}
