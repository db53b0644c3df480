import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  build: {
    // The content security policy allows no inlined font.
    assetsInlineLimit: 0,
    // The first releases with light-dark(), on which the themes rest.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    license: { fileName: "licenses.txt" },
    reportCompressedSize: false,
  },
  worker: { format: "es" },
});
