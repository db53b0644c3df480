import { common, createLowlight } from "lowlight";

/** A stretch of code, and highlight.js's class for it. */
export type Token = readonly [text: string, className: string];

const lowlight = createLowlight(common);
type Tree = ReturnType<typeof lowlight.highlight>["children"];

/** Some grammars take quadratic time on one long line, and nobody reads minified code by its colours. */
const MAX_LINE_CHARS = 1000;
const MAX_CODE_CHARS = 50_000;

const flatten = (tree: Tree, className: string): Token[] =>
  tree.flatMap((node): Token[] => {
    if (node.type === "text") return [[node.value, className]];
    if (node.type !== "element") return [];
    const names = node.properties.className;
    return flatten(node.children, Array.isArray(names) ? String(names[0]) : className);
  });

/** `language` is a name or a file's extension. Code in an unknown one, or too large, is left plain. */
export function highlight(code: string, language: string): Token[] | undefined {
  if (code.length > MAX_CODE_CHARS || code.split("\n").some((line) => line.length > MAX_LINE_CHARS)) return undefined;
  return lowlight.registered(language) ? flatten(lowlight.highlight(language, code).children, "") : undefined;
}
