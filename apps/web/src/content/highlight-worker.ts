import { highlight } from "./highlight.ts";

addEventListener("message", ({ data }: MessageEvent<{ code: string; language: string }>) => {
  postMessage(highlight(data.code, data.language));
});
