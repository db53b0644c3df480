import { oneLine, stripControls } from "@wakeline/view";
import markdownIt, { type Token } from "markdown-it";
import { createElement, memo, type ReactNode } from "react";
import { Code, inOrder } from "./code.tsx";
import { Output } from "./output.tsx";

// Tokens become elements, never HTML, so a transcript chooses no tag, attribute or address that is not made here.

const parser = markdownIt({ html: false, linkify: true, breaks: true });
// File names such as main.py and setup.sh look like domains.
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

/** Longer text is no prose, and is drawn as output. */
const MAX_CHARS = 200_000;
/** The parser bounds the nesting of blocks, but not of emphasis. */
const MAX_DEPTH = 32;
const PREVIEW_CHARS = 400;
const SAFE_LINK = /^(?:https?:\/\/|mailto:)/i;
const TASK = /^\[([ xX])\] /;

/** Any other address, such as a path on the agent's machine, is shown in a tooltip and leads nowhere. */
const link = (href: string, children: ReactNode) =>
  SAFE_LINK.test(href) ? (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  ) : (
    <span className="dead-link" title={href}>
      {children}
    </span>
  );

function container(token: Token, children: ReactNode): ReactNode {
  if (token.hidden) return children;
  if (token.tag === "a") return link(String(token.attrGet("href")), children);
  if (token.tag === "ol") return <ol start={Number(token.attrGet("start") ?? 1)}>{children}</ol>;
  if (token.tag === "table") {
    return (
      <div className="table">
        <table>{children}</table>
      </div>
    );
  }
  const align =
    token.tag === "th" || token.tag === "td" ? String(token.attrGet("style") ?? "").split(":")[1] : undefined;
  return createElement(token.tag, { "data-align": align }, children);
}

function leaf(token: Token, inLink: boolean): ReactNode {
  switch (token.type) {
    case "fence":
    case "code_block":
      return <Code code={token.content.replace(/\n$/, "")} language={token.info.trim().split(/\s/, 1)[0] ?? ""} />;
    case "code_inline":
      return <code>{token.content}</code>;
    case "softbreak":
    case "hardbreak":
      return <br />;
    case "hr":
      return <hr />;
    case "image": {
      const source = String(token.attrGet("src"));
      return inLink ? token.content || source : link(source, token.content || source);
    }
    default:
      return token.content;
  }
}

function draw(tokens: readonly Token[]): ReactNode[] {
  const open: { token: Token; siblings: ReactNode[] }[] = [];
  let children: ReactNode[] = [];
  let tooDeep = 0;
  for (const token of tokens) {
    if (token.nesting !== 0 && (tooDeep > 0 || (token.nesting === 1 && open.length === MAX_DEPTH))) {
      tooDeep += token.nesting;
    } else if (token.nesting === 1) {
      open.push({ token, siblings: children });
      children = [];
    } else if (token.nesting === -1) {
      const parent = open.pop();
      if (!parent) continue;
      parent.siblings.push(container(parent.token, inOrder(children)));
      children = parent.siblings;
    } else if (token.type === "inline") {
      const [first] = token.children ?? [];
      if (first?.type === "text" && open.at(-2)?.token.tag === "li") {
        first.content = first.content.replace(TASK, (_, mark) => (mark === " " ? "☐ " : "☑ "));
      }
      children.push(draw(token.children ?? []));
    } else {
      const inLink = open.some((parent) => parent.token.tag === "a");
      children.push(leaf(token, inLink));
    }
  }
  return inOrder(children);
}

export const Markdown = memo(function Markdown({ text }: { text: string }) {
  if (text.length > MAX_CHARS) return <Output text={text} />;
  return <div className="prose">{draw(parser.parse(stripControls(text), {}))}</div>;
});

const wordsOf = (token: Token): string => {
  if (token.children) return token.children.map(wordsOf).join("");
  return token.type.endsWith("break") ? " " : token.content;
};

/** The start of some Markdown, as one line of plain words. It ends at a table or a code block, which make no sentence. */
export function plainLine(text: string): string {
  const tokens = parser.parse(text.slice(0, PREVIEW_CHARS), {});
  const end = tokens.findIndex(({ type }, index) => index > 0 && (type === "table_open" || type === "fence"));
  const line = oneLine((end < 0 ? tokens : tokens.slice(0, end)).map(wordsOf).join(" "));
  if (end >= 0) return line.replace(/[:：]$/, "…");
  return text.length > PREVIEW_CHARS ? `${line.replace(/ \w*$/, "")}…` : line;
}
