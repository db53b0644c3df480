/** The text between the first `<name>` and the `</name>` after it. */
export function tagged(text: string, name: string): string | undefined {
  const start = text.indexOf(`<${name}>`);
  const end = start < 0 ? -1 : text.indexOf(`</${name}>`, start);
  return end < 0 ? undefined : text.slice(start + name.length + 2, end);
}

/** What the harness puts around a message for the model alone. */
const CONTEXT_TAGS = [
  "system-reminder",
  "local-command-caveat",
  "ide_opened_file",
  "ide_selection",
  "ide_diagnostics",
  "session-start-hook",
  "user-prompt-submit-hook",
  "post-tool-use-hook",
];

/** Takes context off both ends of a message. The same tag in the middle of a sentence is the writer's own. */
export function withoutContext(text: string): string {
  let rest = text.trim();
  while (rest.startsWith("<")) {
    const tag = CONTEXT_TAGS.find((name) => rest.startsWith(`<${name}>`));
    const end = tag === undefined ? -1 : rest.indexOf(`</${tag}>`);
    if (tag === undefined || end < 0) break;
    rest = rest.slice(end + tag.length + 3).trimStart();
  }
  return withoutTrailingContext(rest);
}

export function withoutTrailingContext(text: string): string {
  let rest = text;
  for (;;) {
    const trimmed = rest.trimEnd();
    const tag = trimmed.endsWith(">") ? CONTEXT_TAGS.find((name) => trimmed.endsWith(`</${name}>`)) : undefined;
    const start = tag === undefined ? -1 : trimmed.lastIndexOf(`<${tag}>`);
    if (start < 0 || (start > 0 && trimmed[start - 1] !== "\n")) return rest;
    rest = trimmed.slice(0, start).trimEnd();
  }
}

const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&amp;": "&" };

export const unescaped = (text: string): string => text.replace(/&(?:lt|gt|amp);/g, (name) => ENTITIES[name] ?? name);

const COLOUR = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, "g");

/** Local commands and harness messages are logged as they were drawn in the terminal. */
export const withoutColours = (text: string): string => text.replace(COLOUR, "");
