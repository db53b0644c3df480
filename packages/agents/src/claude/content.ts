import type { Image } from "@wakeline/wire";
import { type Json, objectOf, objectsOf, stringOf, textOf } from "../json.ts";

/** A message's content is a string or a list of blocks. */
export const blocksOf = (content: unknown): Json[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : objectsOf(content);

export const textsOf = (blocks: readonly Json[]): string[] =>
  blocks.filter((block) => block.type === "text").map((block) => textOf(block.text));

export function imagesOf(blocks: readonly Json[]): Image[] | undefined {
  const images = blocks
    .filter((block) => block.type === "image")
    .map((block) => {
      const source = objectOf(block.source);
      return {
        mediaType: stringOf(source.media_type) ?? stringOf(block.mimeType) ?? "image/png",
        data: stringOf(source.data) ?? stringOf(block.data),
      };
    });
  return images.length > 0 ? images : undefined;
}

/** A block of a tool's result, as text. */
function outputOfBlock(block: Json): string {
  if (block.type === "text") return textOf(block.text);
  if (block.type === "tool_reference") return textOf(block.tool_name);
  if (block.type === "web_search_result") return `${textOf(block.title)} (${textOf(block.url)})`;
  if (block.type === "document") return `[${stringOf(objectOf(block.source).media_type) ?? "document"}]`;
  return JSON.stringify(block);
}

export const outputOf = (blocks: readonly Json[]): string =>
  blocks
    .filter((block) => block.type !== "image")
    .map(outputOfBlock)
    .join("\n");
