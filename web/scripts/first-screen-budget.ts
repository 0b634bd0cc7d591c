import { gzipSync } from "node:zlib";
import type { Plugin, Rollup } from "vite";

const BUDGET_BYTES = 200_000;
const KEPT_OUT = /\/src\/admin\/(?!routes\.tsx)|\/@openuidev\//;

/** Fails the build when the entry, which holds Home, is too heavy or carries code of other screens. */
export function firstScreenBudget(): Plugin {
  return {
    name: "first-screen-budget",
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const loaded = new Set<Rollup.OutputChunk>(
        chunks.filter((chunk) => chunk.isEntry && chunk.name !== "reference"),
      );
      let bytes = 0;
      for (const chunk of loaded) {
        for (const other of chunks) if (chunk.imports.includes(other.fileName)) loaded.add(other);
        const stray = chunk.moduleIds.find((id) => KEPT_OUT.test(id));
        if (stray) this.error(`A learner's first screen must not load ${stray}.`);
        bytes += gzipSync(chunk.code).length;
      }
      const report = `A learner's first screen loads ${bytes} of ${BUDGET_BYTES} gzipped bytes.`;
      if (bytes > BUDGET_BYTES) this.error(report);
      this.info(report);
    },
  };
}
