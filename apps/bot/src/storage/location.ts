import { fileURLToPath } from "node:url";
import { OperatorError } from "../errors.ts";

export type DatabaseLocation =
  | { readonly engine: "sqlite"; readonly path: string }
  | { readonly engine: "postgres"; readonly url: string };

/** Reads a `postgres://` address, or a file's path with or without `sqlite:` or `file:`. */
export function databaseLocation(written: string): DatabaseLocation {
  if (/^postgres(ql)?:\/\//i.test(written)) return { engine: "postgres", url: written };
  if (/^file:\/\/\//i.test(written)) return { engine: "sqlite", path: fileURLToPath(written) };
  const path = written.replace(/^(sqlite|file):(\/\/)?/i, "");
  if (path !== "" && !path.includes("://")) return { engine: "sqlite", path };
  throw new OperatorError("DATABASE_URL must be a SQLite file's path or start with postgres://.");
}

/** A name for messages, which leaves out any password. */
export function describeLocation(location: DatabaseLocation): string {
  if (location.engine === "sqlite") return location.path;
  if (!URL.canParse(location.url)) return "on PostgreSQL";
  const { host, pathname } = new URL(location.url);
  return `postgres://${host}${pathname}`;
}
