const ESC = "\\x1b";
/** OSC, DCS, SOS, PM and APC. One with no terminator on its line is no string, so it cannot swallow the text after it. */
const STRING = `(?:${ESC}[\\]PX^_]|[\\x90\\x98\\x9d-\\x9f])[^\\x07${ESC}\\x90\\x98\\x9c-\\x9f\\n]*(?:\\x07|\\x9c|${ESC}\\\\)`;
const CSI = `(?:${ESC}\\[|\\x9b)[0-?]*[ -/]*[@-~]`;
const ESCAPE = `${ESC}[ -/]*[0-~]`;
const BIDI = "\\u202a-\\u202e\\u2066-\\u2069";

const CONTROLS = new RegExp(`${STRING}|${CSI}|${ESCAPE}|[^\\P{Cc}\\n\\t\\r]|[${BIDI}]`, "gu");
const UNESCAPED_IN_JSON = new RegExp(`[\\x7f-\\x9f\\u2028\\u2029${BIDI}]`, "gu");

/** Text with no control sequence, control character or bidi override. Tabs stay, and every line end becomes "\n". */
export const stripControls = (text: string): string => text.replace(CONTROLS, "").replace(/\r+\n?/g, "\n");

/** `stripControls` on one line, cut with "…" to at most `max` characters. */
export function oneLine(text: string, max = Number.POSITIVE_INFINITY): string {
  const line = stripControls(text).replace(/\s+/g, " ").trim();
  if (line.length <= max) return line;
  const characters = Array.from(line.slice(0, 2 * max + 2));
  return characters.length <= max ? line : `${characters.slice(0, max - 1).join("")}…`;
}

/** JSON that is safe to print and loses nothing: `JSON.stringify` leaves C1 controls and bidi overrides as they are. */
export const terminalJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, undefined, indent).replace(
    UNESCAPED_IN_JSON,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
