// `npm run extension` writes the unpacked extension and its zip under dist/.
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { root } from "../../../tools/launch/root.mjs";
import { buildExtension, zipFolder } from "./build.mjs";

const folder = join(root, "dist", "extension");
const archive = join(root, "dist", "gridwright-extension.zip");

await rm(folder, { recursive: true, force: true });
await buildExtension(folder);
await writeFile(archive, zipFolder(folder));
console.log(`Unpacked: ${folder}\nZip:      ${archive}`);
console.log(
  'To install it, open chrome://extensions, turn on "Developer mode" and "Load unpacked".',
);
