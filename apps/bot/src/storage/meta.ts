import { randomBytes } from "node:crypto";
import type { Database } from "./schema.ts";

/** Made at first use. Processes that race to make it all get the winner's. */
export async function secret(db: Database, key: "daily-secret" | "link-secret"): Promise<string> {
  await db
    .insertInto("meta")
    .values({ key, value: randomBytes(32).toString("base64url") })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const row = db.selectFrom("meta").select("value").where("key", "=", key);
  return (await row.executeTakeFirstOrThrow()).value;
}

/** Throws unless the database can be written to. */
export async function probeWrite(db: Database): Promise<void> {
  const value = randomBytes(8).toString("hex");
  await db
    .insertInto("meta")
    .values({ key: "write-probe", value })
    .onConflict((conflict) => conflict.column("key").doUpdateSet({ value }))
    .execute();
}
