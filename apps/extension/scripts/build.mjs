import { readdirSync, readFileSync, statSync } from "node:fs";
import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join, sep } from "node:path";
import { build } from "esbuild";
import { zipSync } from "fflate";
import sharp from "sharp";
import { root } from "../../../tools/launch/root.mjs";
import { studioFiles } from "../../../tools/launch/studio.mjs";

const ICON_SIZES = [16, 32, 48, 128];

const source = (path) => join(root, "apps/extension/src", path);
const readJson = async (path) => JSON.parse(await readFile(path, "utf8"));

async function writeScripts(outdir) {
  // Not minified, so that anyone can read what they have installed.
  const shared = { outdir, bundle: true, target: "chrome123", logLevel: "error" };
  await build({
    ...shared,
    entryPoints: {
      popup: source("popup/popup.tsx"),
      style: source("popup/style.css"),
      worker: source("worker.ts"),
    },
    format: "esm",
    splitting: true,
    loader: { ".woff2": "file", ".woff": "empty" },
  });
  // An injected file answers with the value of its last statement.
  await build({
    ...shared,
    entryPoints: { survey: source("page/survey.ts") },
    globalName: "gridwright",
    footer: { js: "gridwright.survey(document);" },
  });
}

async function writeIcons(folder) {
  const drawing = await readFile(join(root, "apps/web/public/icon.svg"));
  const { width } = await sharp(drawing).metadata();
  await mkdir(join(folder, "icons"));
  const icons = {};
  for (const size of ICON_SIZES) {
    icons[size] = `icons/${size}.png`;
    await sharp(drawing, { density: (72 * size) / width }).toFile(join(folder, icons[size]));
  }
  return icons;
}

/** It is on the disk already, so it needs no service worker, nor a manifest to be installed by. */
async function copyStudio(folder) {
  const filter = (path) => !["service-worker.js", "manifest.json"].includes(basename(path));
  await cp(await studioFiles(), join(folder, "studio"), { recursive: true, filter });
  // Chromium gives the body of an extension's page a smaller font of its own.
  const page = join(folder, "studio", "index.html");
  const restored = "<style>body { font: inherit }</style></head>";
  const html = (await readFile(page, "utf8")).replace(/<link rel="manifest".*?>/, "");
  await writeFile(page, html.replace("</head>", restored));
}

/** Fills an empty folder with the unpacked extension. */
export async function buildExtension(folder) {
  await writeScripts(folder);
  await copyStudio(folder);
  await cp(source("popup/popup.html"), join(folder, "popup.html"));
  const { version } = await readJson(join(root, "package.json"));
  const icons = await writeIcons(folder);
  const manifest = { ...(await readJson(source("manifest.json"))), version, icons };
  await writeFile(join(folder, "manifest.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** With one date for every file, the same sources give the same bytes. */
const DATE = new Date(2000, 0, 1);

export function zipFolder(folder) {
  const files = readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name))])
    .sort(([first], [second]) => (first < second ? -1 : 1));
  return zipSync(Object.fromEntries(files), { mtime: DATE });
}
