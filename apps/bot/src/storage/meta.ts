import { randomBytes } from "node:crypto";
import { insertNew, upsert } from "./rows.ts";
import type { Database } from "./schema.ts";

/** Made at first use. Processes that race to make it all get the winner's. */
export async function secret(db: Database, key: "daily-secret" | "link-secret"): Promise<string> {
  await insertNew(db, "meta", { key, value: randomBytes(32).toString("base64url") });
  const row = db.selectFrom("meta").select("value").where("key", "=", key);
  return (await row.executeTakeFirstOrThrow()).value;
}

/** Throws unless the database can be written to. */
export async function probeWrite(db: Database): Promise<void> {
  await upsert(db, "meta", { key: "write-probe", value: randomBytes(8).toString("hex") });
}
