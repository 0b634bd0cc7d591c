import { readdirSync } from "node:fs";
import { basename } from "node:path";
import optimizeLocales from "@react-aria/optimize-locales-plugin";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { firstScreenBudget } from "./scripts/first-screen-budget";
import { noInjectedStyles } from "./scripts/no-injected-styles";
import { serverCodes } from "./scripts/server-codes";

const DESIGN_COMPONENTS = /\/src\/design\/(index\.ts|\w+\.tsx)$/;
const LANGUAGES = readdirSync(new URL("src/i18n/locales", import.meta.url)).map((file) =>
  basename(file, ".json"),
);
const STAGE = "http://127.0.0.1:8000";
// The API and the socket refuse a foreign Origin, and the dev server's port makes it one.
const toStage = { target: STAGE, changeOrigin: true, headers: { origin: STAGE } };

export default defineConfig({
  plugins: [
    react(),
    { ...optimizeLocales.vite({ locales: LANGUAGES }), enforce: "pre" },
    noInjectedStyles(),
    serverCodes(),
    firstScreenBudget(),
  ],
  build: {
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rollupOptions: {
      input: { index: "index.html", reference: "api-docs.html" },
      // Otherwise a screen that takes one component from design/index.ts loads them all.
      treeshake: { moduleSideEffects: (id) => !DESIGN_COMPONENTS.test(id) },
    },
  },
  server: { proxy: { "/api": toStage, "/ws": { ...toStage, ws: true } } },
  test: {
    environment: "jsdom",
    setupFiles: "src/test/setup.ts",
    unstubGlobals: true,
    testTimeout: 20_000,
  },
});
