/// <reference lib="dom" />
/// <reference types="vite/client" />
import { type Look, rowsOf } from "@wakeline/view";
import type { WholeTranscript } from "@wakeline/view/export/gather";
import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server.browser";
import blocksCss from "../content/blocks.css?inline";
import coloursCss from "../content/colours.css?inline";
import { highlight } from "../content/highlight.ts";
import proseCss from "../content/prose.css?inline";
import { dateAndTime } from "../language/formats.ts";
import { LANGUAGES, type Language, TextContext } from "../language/text.ts";
import { AgentFacts } from "../pane/agent-facts.tsx";
import { plainHost, type RowHost, RowHostContext } from "../rows/host.ts";
import linesCss from "../rows/lines.css?inline";
import { RowView } from "../rows/row.tsx";
import rowsCss from "../rows/rows.css?inline";
import themeCss from "../shell/theme.css?inline";
import exportCss from "./export.css?inline";

const CSS = [themeCss, proseCss, blocksCss, coloursCss, rowsCss, linesCss, exportCss].join("");
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";
const ROWS_A_CHUNK = 200;

const anchorOf = (agent: string) => `agent-${encodeURIComponent(agent).replaceAll("%", "_")}`;

/** One HTML file that runs no script and loads nothing, in chunks. The first transcript is followed by its workers'. */
export async function* htmlExport(
  transcripts: AsyncIterable<WholeTranscript> | Iterable<WholeTranscript>,
  { look, language = "en" }: { look?: Look; language?: Language } = {},
): AsyncGenerator<string> {
  const text = LANGUAGES[language];
  const host: RowHost = {
    ...plainHost(),
    inert: true,
    highlight,
    agentHref: (id) => `#${anchorOf(id)}`,
  };
  const render = (content: ReactNode) =>
    renderToStaticMarkup(
      <TextContext value={text}>
        <RowHostContext value={host}>{content}</RowHostContext>
      </TextContext>,
    );

  yield `<!doctype html>\n<html lang="${text.locale}"><head><meta charset="utf-8">`;
  yield `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  yield `<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="referrer" content="no-referrer">`;
  let isFirst = true;
  for await (const { agent, tokens, entries } of transcripts) {
    if (isFirst) {
      yield render(<title>{agent.title || text.untitled}</title>);
      yield `<style>${CSS}</style></head><body><main>\n`;
    }
    const Heading = isFirst ? "h1" : "h2";
    const parent = !isFirst && agent.parent && `#${anchorOf(agent.parent)}`;
    isFirst = false;
    yield `<section class="exported rows" id="${anchorOf(agent.id)}">`;
    yield render(
      <header>
        {parent && <a href={parent}>← {text.pane.parent}</a>}
        <Heading>{agent.title || text.untitled}</Heading>
        <AgentFacts agent={agent} tokens={tokens}>
          <span>{dateAndTime(text, entries[0]?.at ?? agent.startedAt)}</span>
        </AgentFacts>
      </header>,
    );
    const rows = rowsOf(entries, look);
    for (let start = 0; start < rows.length; start += ROWS_A_CHUNK) {
      yield render(rows.slice(start, start + ROWS_A_CHUNK).map((row) => <RowView key={row.place} row={row} />));
    }
    yield "</section>\n";
  }
  yield "</main></body></html>\n";
}
