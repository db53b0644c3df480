// Writes the licences of the packages that the command and the page are bundled from.
import { existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const notices = new Map<string, string>();
// A set's loop also visits what is added to it.
const folders = new Set([import.meta.dirname]);
for (const folder of folders) {
  const manifest = join(folder, "package.json");
  const { name, version, license, dependencies = {} } = JSON.parse(readFileSync(manifest, "utf8"));
  for (const dependency of Object.keys(dependencies)) {
    const places = createRequire(manifest).resolve.paths(`${dependency}/`) ?? [];
    const found = places.map((place) => join(place, dependency)).find(existsSync);
    if (!found) throw new Error(`${name} needs ${dependency}, which is not installed.`);
    folders.add(realpathSync(found));
  }
  if (name.startsWith("@wakeline/")) continue;
  const texts = readdirSync(folder)
    .filter((file) => /^((un)?licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  notices.set(`${name}@${version}`, [`${name} ${version} (${license})`, ...texts].join("\n\n"));
}

const text = [...notices.values()].sort().join(`\n\n${"-".repeat(80)}\n\n`);
writeFileSync(join(import.meta.dirname, "../../dist/THIRD-PARTY-LICENSES.txt"), `${text}\n`);
