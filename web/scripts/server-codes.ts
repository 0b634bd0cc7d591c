import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const MODULE = "virtual:server-codes";
const SOURCE = fileURLToPath(new URL("../src", import.meta.url));

/** Every feature's `codes` in one module, for a refusal that turns up outside its feature. */
export function serverCodes(): Plugin {
  return {
    name: "server-codes",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const codes: Record<string, object> = {};
      for (const file of readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).sort()) {
        if (!/locales.[\w-]+\.json$/.test(file)) continue;
        const texts = JSON.parse(readFileSync(join(SOURCE, file), "utf8")) as { codes?: object };
        const language = basename(file, ".json");
        codes[language] = { ...codes[language], ...texts.codes };
      }
      return `export default ${JSON.stringify(codes)};`;
    },
  };
}
