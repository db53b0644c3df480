import { describe, expect, it } from "vitest";
import { call, cause, end, notice, placed, prompt, reply, thinking, turn, woken } from "../testing/entries.ts";
import { isBareAgentText } from "./bare.ts";
import { LOOKS, unfold } from "./row.ts";
import { rowsOf } from "./transcript.ts";

function sketch(row) {
  const name = row.entry?.text ?? row.entry?.summary ?? row.entry?.outcome ?? row.cause?.summary ?? row.count;
  const inside = unfold(row.folded).map((entry) => entry.text ?? entry.report ?? entry.kind);
  return `${row.tone ?? row.kind} ${name}${row.fresh ? " •" : ""}${inside.length > 0 ? ` [${inside.join(", ")}]` : ""}`;
}

const opening = [prompt("go"), call("job"), end()];
/** The launching call, and every row after the opening turn. */
const draw = (bodies, look) =>
  rowsOf(placed([...opening, ...bodies]), look)
    .filter((_, index) => index === 1 || index > 2)
    .map(sketch);

const interim = cause("subagent", "interim", "silent", { origin: "job", summary: "paused" });
const result = cause("shell", "completed", "result", { origin: "job", summary: "tests passed" });
const failure = cause("shell", "failed", "failure", { origin: "job", summary: "exit 1" });
const step = cause("subagent_step", "completed", "silent", { summary: "lint done" });
const report = cause("subagent", "completed", "result", { origin: "job", summary: "review done" });

describe("on the call", () => {
  it("tucks the reply to an interim stop inside the call, with no row and no mark", () => {
    expect(draw(woken(interim, thinking("hm"), reply("Still waiting")))).toEqual([
      "call job [notice, hm, Still waiting]",
    ]);
  });

  it("dots the call for a result, and draws a reply with something to say", () => {
    expect(draw(woken(result, reply("All green")))).toEqual(["call job • [notice]", "reply All green"]);
  });

  it("keeps a dot until the person's next prompt, whoever else prompts", () => {
    const dotted = (from) => draw([...woken(result), prompt("next", from)])[0];
    expect(["agent", "schedule", "person"].map(dotted)).toEqual([
      "call job • [notice]",
      "call job • [notice]",
      "call job [notice]",
    ]);
  });

  it("gives a result whose call is not there a line of its own", () => {
    expect(draw(woken({ ...result, origin: undefined }))).toEqual(["call job", "done tests passed • [notice]"]);
  });

  it("folds a silent reply with no call into one line, and draws nothing for a bare one", () => {
    expect(draw(woken(step, reply("Noted")))).toEqual(["call job", "muted lint done [notice, Noted]"]);
    expect(draw(woken(step, reply(".")))).toEqual(["call job"]);
  });

  it("puts a subagent's report on its done line, with the dot", () => {
    expect(draw([turn(report), notice(report, "Two faults"), reply("I will fix both"), end()])).toEqual([
      "call job",
      "done review done • [Two faults]",
      "reply I will fix both",
    ]);
  });

  it("weighs each of several notices before one turn, and lets the reply stand", () => {
    const notices = [notice(step), notice(failure), notice(result)];
    expect(draw([turn(failure), ...notices, reply("One failed"), end()])).toEqual([
      "call job • [notice]",
      "failure exit 1 [notice]",
      "reply One failed",
    ]);
  });

  it("draws a silent turn's reply once a result arrives in the middle of it", () => {
    expect(draw(woken(step, reply("Waiting"), notice(result), reply("Done")))).toEqual([
      "call job • [notice]",
      "reply Waiting",
      "reply Done",
    ]);
  });

  it('hides "." but draws "·" as a real reply, and hides "·" only in a silent turn', () => {
    expect(draw(woken(result, reply(".")))).toEqual(["call job • [notice]"]);
    expect(draw(woken(result, reply("·")))).toEqual(["call job • [notice]", "reply ·"]);
    expect(draw(woken(interim, reply("·")))).toEqual(["call job [notice, ·]"]);
    expect([".", " .\n", "·", "..", "。", "ok.", ""].filter(isBareAgentText)).toEqual([".", " .\n"]);
  });

  it("ends a turn with no end at the next prompt or turn", () => {
    expect(draw([turn(interim), reply("a"), turn(interim), reply("b"), prompt("hi"), reply("c")])).toEqual([
      "call job [a, b]",
      "prompt hi",
      "reply c",
    ]);
  });
});

describe.each(LOOKS)("in the look %s", (look) => {
  it("keeps a failure's line above a long reply", () => {
    const long = "The build broke. ".repeat(500);
    expect(draw(woken(failure, reply(long)), look)).toEqual(["call job", "failure exit 1 [notice]", `reply ${long}`]);
  });

  it("keeps the line of a failure that arrives in the middle of a turn", () => {
    expect(draw([prompt("more"), notice(failure)], look)).toContain("failure exit 1 [notice]");
  });

  it("draws the calls and the reply of a silent turn that works", () => {
    expect(draw(woken(step, reply("Checking"), call("ls"), reply("Fine")), look).slice(-4)).toEqual([
      "reply Checking",
      "call ls",
      "reply Fine",
      "end finished",
    ]);
  });

  it("shows that a silent turn failed", () => {
    expect(draw([turn(interim), notice(interim), end("failed")], look).at(-1)).toBe("end failed");
  });

  it("draws turns with no cause as a folded run", () => {
    const bare = [turn(), reply("."), end()];
    expect(draw([...bare, ...bare, turn(), reply("News"), end(), ...bare], look)).toEqual([
      "call job",
      "run 3",
      "reply News",
      "run 1",
    ]);
  });
});

describe("the other looks", () => {
  const turns = [...woken(step, reply("Noted")), ...woken(interim, reply("Wait")), ...woken(result, reply("Green"))];

  it("on the call, no mark: the same without the dot", () => {
    expect(draw(turns, "call-no-mark")).toEqual(draw(turns, "call").map((line) => line.replace(" •", "")));
    expect(draw(turns, "call").join()).toContain("•");
  });

  it("named line: nothing for steps and interim stops, and a result in the job's own words", () => {
    expect(draw(turns, "named-line")).toEqual([
      "call job [notice, Wait]",
      "muted tests passed [notice]",
      "reply Green",
    ]);
  });

  it("folded run: neighbours become one counted line", () => {
    expect(draw(turns, "folded-run")).toEqual([
      "call job",
      "run 3 [notice, Noted, notice, Wait, notice]",
      "reply Green",
    ]);
  });
});
