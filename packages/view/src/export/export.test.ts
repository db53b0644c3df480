import * as fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { call, cause, end, placed, prompt, reply, thinking, woken } from "../testing/entries.ts";
import { gatherTranscripts } from "./gather.ts";
import { inertMarkdown } from "./inert-markdown.ts";
import { jsonExport } from "./json.ts";
import { markdownExport } from "./markdown.ts";

const tokens = { input: 1200, output: 0, cacheRead: 0, cacheWrite: 0 };
const agent = (id, fields = {}) => ({ id, title: id, program: "claude", status: "finished", startedAt: 0, ...fields });
const html = (markdown) => new MarkdownIt({ html: true }).render(markdown);

async function all(chunks) {
  const items = [];
  for await (const item of chunks) items.push(item);
  return items;
}
const markdownOf = async (bodies, fields) =>
  (await all(markdownExport([{ agent: agent("a@m", fields), tokens, entries: placed(bodies) }]))).join("");

describe("gatherTranscripts", () => {
  it("gives each entry once, at its last revision, and then the workers depth first", async () => {
    const [first, second] = placed([call("a"), reply("b")]);
    const answered = { ...first, revision: 30, result: { output: "ok" } };
    const workers = {
      top: [agent("late", { startedAt: 2 }), agent("early", { startedAt: 1 })],
      early: [agent("deep")],
    };
    const relay = async (name, { agent: id, parent, cursor }) =>
      name === "agentsNow"
        ? { agents: workers[parent] ?? [] }
        : { agent: agent(id), tokens, cursor: "c", more: !cursor, entries: cursor ? [answered, second] : [first] };
    const transcripts = await all(gatherTranscripts(relay, "top"));
    expect(transcripts.map((one) => one.agent.id)).toEqual(["top", "early", "deep", "late"]);
    expect(transcripts[0].entries).toEqual([answered, second]);
    expect(JSON.parse((await all(jsonExport(transcripts))).join(""))).toEqual({ transcripts });
  });
});

describe("Markdown", () => {
  it("reads as the pane does", async () => {
    const tick = cause("monitor", "interim", "silent", { origin: "npm test" });
    const result = { output: "1 failed", failed: true, exitCode: 1 };
    const bodies = [
      prompt("Run it"),
      thinking("hm"),
      call("npm test", { result }),
      end(),
      ...woken(tick, reply("Quiet")),
    ];
    expect(await markdownOf(bodies)).toMatchInlineSnapshot(`
      "# a@m

      \`a@m\` · claude · finished · 1.2K tokens

      ## You · 2023-11-14 22:13 UTC

      > Run it

      <details><summary>Thinking</summary>

      hm

      </details>

      **Bash** \`npm test\` · exit 1

      <details><summary>Details</summary>

      \`\`\`
      1 failed
      \`\`\`

      > Quiet

      </details>

      *Worked for 4 s*
      "
    `);
  });

  it("keeps an agent's formatting and code as they are", () => {
    const text = "# Done\n\n- `a<b>` is **fixed**\n\n```html\n<b>![x](y)</b>\n```";
    expect(inertMarkdown(text)).toBe(text);
    expect(inertMarkdown(`${text}\nList<int>`)).toBe(`${text}\nList\\<int>`);
  });

  it("lets no text of an agent's become a tag or an image, or swallow what follows", async () => {
    const pieces = [
      "<b>",
      "</details>",
      "<!--",
      "![a](b)",
      "[a](javascript:b)",
      "`",
      "```",
      "~~~",
      "\n",
      "\\",
      "> ",
      " ",
      "\t",
    ];
    const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 8 }), async (parts) => {
      const text = parts.join("");
      const tool = call("k", { tool: text, summary: text, result: { output: text } });
      const note = { kind: "note", text };
      const page = html(
        await markdownOf([prompt(text), reply(text), thinking(text), tool, note, end()], { title: text }),
      );
      expect(page).not.toMatch(/<b>|<img|<!--|href="javascript/);
      expect(page.split("</details>").length).toBe(page.split("<details>").length);
      expect(page).toMatch(/\n<p><em>Worked for 4 s<\/em><\/p>\n$/);
    });
    await fc.assert(property, { seed: 11, numRuns: 500 });
  });
});
