import { defineConfig } from "vite";
import { SYSTEM_ID } from "./src/documents/ids.ts";

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  publicDir: false,
  // A library build leaves this for its user to fill in, and a browser has no `process`.
  define: { "process.env.NODE_ENV": JSON.stringify("production") },
  build: {
    target: "es2023",
    sourcemap: true,
    reportCompressedSize: false,
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => `${SYSTEM_ID}.js`, cssFileName: SYSTEM_ID },
    rolldownOptions: {
      // Lets the entry file export what the lazy chunks share with it, so that start-up is one download.
      preserveEntrySignatures: "allow-extension",
      output: {
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
        chunkFileNames: "chunks/[name]-[hash].js",
        // Vite's own setting keeps the whitespace of an `es` library. Names stay, since Foundry saves class names.
        keepNames: true,
        minify: true,
        comments: false,
      },
    },
  },
});
