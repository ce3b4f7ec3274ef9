import { availableParallelism, cpus } from "node:os";
import { SUITES } from "./suites/index.ts";

/** `npm run bench -- [NAME...]`: the named suites, or all of them. */
export async function main(names: readonly string[]): Promise<void> {
  const unknown = names.filter((name) => !SUITES.some((suite) => suite.name === name));
  if (unknown.length > 0) {
    const list = SUITES.map(({ name, about }) => `  ${name}: ${about}`);
    console.error(`There is no suite "${unknown[0]}". There are:\n${list.join("\n")}`);
    process.exitCode = 2;
    return;
  }
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}\n`);
  for (const suite of SUITES.filter(({ name }) => names.length === 0 || names.includes(name))) {
    console.log(`## ${suite.name}: ${suite.about}\n`);
    await suite.run();
  }
}
