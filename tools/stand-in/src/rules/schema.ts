import { existsSync, readFileSync } from "node:fs";
import { referencePath } from "@gridwright/testing";
import { Ajv2020 } from "ajv/dist/2020.js";
import { invalidBody } from "../errors.ts";

/** Throws if a body breaks the schema of a route, which is named as the schema names it. */
export type SchemaCheck = (method: string, route: string, body: unknown) => void;

/** The schema has `default_member_permissions` as a number; the documentation has a string. */
function asTheSchemaHasIt(body: unknown): unknown {
  if (!Array.isArray(body)) return body;
  return body.map((command) => {
    const permissions = command.default_member_permissions;
    return permissions ? { ...command, default_member_permissions: Number(permissions) } : command;
  });
}

function loadSchema(file: string): SchemaCheck {
  const ajv = new Ajv2020({ strict: false, validateFormats: false, code: { optimize: false } });
  ajv.addSchema(JSON.parse(readFileSync(file, "utf8")), "discord", undefined, false);
  return (method, route, body) => {
    const path = encodeURIComponent(route.replaceAll("/", "~1"));
    const operation = `discord#/paths/${path}/${method.toLowerCase()}`;
    const validate = ajv.getSchema(`${operation}/requestBody/content/application~1json/schema`);
    if (validate && !validate(asTheSchemaHasIt(body))) {
      throw invalidBody(ajv.errorsText(validate.errors).slice(0, 600));
    }
  };
}

let loaded: SchemaCheck | undefined;

/** Discord's OpenAPI schema, where the reference data is beside the checkout. */
export function findSchema(): SchemaCheck | undefined {
  const file = referencePath("discord", "openapi.json");
  if (existsSync(file)) loaded ??= loadSchema(file);
  return loaded;
}
