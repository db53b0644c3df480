import MarkdownIt from "markdown-it";
import { oneLine, stripControls } from "../text/controls.ts";

/** As permissive as the least careful viewer. */
const reader = new MarkdownIt({ html: true }).disable("text_join");
reader.validateLink = () => true;

const backticksFor = (text: string, least: number): string =>
  "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));

export function codeBlock(text: string, language = ""): string {
  const code = stripControls(text).trimEnd();
  const fence = backticksFor(code, 3);
  return `${fence}${language}\n${code}\n${fence}`;
}

export function codeSpan(text: string): string {
  const code = oneLine(text);
  const ticks = backticksFor(code, 1);
  return code && (ticks.length > 1 ? `${ticks} ${code} ${ticks}` : ticks + code + ticks);
}

/** One line in which nothing is markup. */
export const plainLine = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>&#|~]/g, "\\$&");

const END = "\n\n# end";

/** It holds no HTML, image or link that runs something, and leaves no block open over what follows it. */
function isInert(markdown: string): boolean {
  const blocks = reader.parse(markdown + END, {});
  const isLive = (token: (typeof blocks)[number]) =>
    /^html_|^image$/.test(token.type) ||
    // Another entry could define its address.
    (token.type === "text" && token.content.includes("![")) ||
    /^(javascript|vbscript|data):/i.test(String(token.attrGet("href")));
  return (
    blocks.at(-1)?.type === "heading_close" && !blocks.some((block) => [block, ...(block.children ?? [])].some(isLive))
  );
}

function escapeOutsideCode(markdown: string): string {
  const lines = markdown.split("\n");
  const code = new Set<number>();
  for (const { type, map } of reader.parse(markdown, {})) {
    if (map && (type === "fence" || type === "code_block")) for (let at = map[0]; at < map[1]; at++) code.add(at);
  }
  const escaped = (line: string) =>
    line.replace(/\\.|`[^`]*`|<|!\[/g, (found) => (/^[<!]/.test(found) ? found.replace(/[<[]/, "\\$&") : found));
  return lines.map((line, at) => (code.has(at) ? line : escaped(line))).join("\n");
}

/** An agent's Markdown, with its HTML and images as text. Where escaping cannot make it so, it becomes a code block. */
export function inertMarkdown(text: string): string {
  const markdown = stripControls(text).trimEnd();
  if (isInert(markdown)) return markdown;
  const escaped = escapeOutsideCode(markdown);
  return isInert(escaped) ? escaped : codeBlock(markdown);
}

export const inertQuote = (text: string): string =>
  inertMarkdown(stripControls(text).trimEnd().replace(/^/gm, "> ").replace(/^> $/gm, ">"));
