import { join } from "node:path";
import { defineConfig } from "vite";
import { SYSTEM_ID } from "./src/documents/ids.ts";

/** A module goes to the first chunk that names it or imports it. All but the first are loaded on first use. */
const CHUNKS = [
  { name: "start", tags: ["$initial" as const] },
  { name: "acting", test: /src[\\/](table|rules|apps[\\/](attempt|card[\\/]controls))/ },
  { name: "sheets", test: /src[\\/]apps[\\/](sheets|hud|dialog|card|encounter)/ },
  { name: "library", test: /src[\\/]apps[\\/](library|items)/ },
];

const shipped = (file: string): string => join(import.meta.dirname, "node_modules", file);

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  publicDir: false,
  // A library build leaves this for its user to fill in, and a browser has no `process`.
  define: { "process.env.NODE_ENV": JSON.stringify("production") },
  // Their own minified builds, since keeping names would keep their inner ones too.
  resolve: {
    alias: { immer: shipped("immer/dist/immer.production.mjs"), valibot: shipped("valibot/dist/index.min.mjs") },
  },
  build: {
    target: "es2023",
    sourcemap: true,
    reportCompressedSize: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => `${SYSTEM_ID}.js`, cssFileName: SYSTEM_ID },
    rolldownOptions: {
      // No chunk may import the entry: a host that adds a query to its address would then load the system twice.
      preserveEntrySignatures: "strict",
      output: {
        codeSplitting: { groups: CHUNKS },
        chunkFileNames: "chunks/[name]-[hash].js",
        // Vite's own setting keeps the whitespace of an `es` library. Names stay, since Foundry saves class names.
        keepNames: true,
        minify: true,
        comments: false,
      },
    },
  },
});
