import { describe, expect, it } from "vitest";
import {
  closing,
  end,
  HOUR,
  job,
  notice,
  prompt,
  queuedNotice,
  receipt,
  result,
  shell,
  story,
  T0,
  turn,
  wakes,
  worker,
} from "./testing/story.ts";

const LATER = HOUR;
const process = (state) => ({ type: "process", state });
const child = { endsWithTurn: true };

describe("ends that are not success", () => {
  const ENDS = {
    Esc: (s) => s.at(100, "a", end("interrupted")),
    "Esc with a worker that wakes its parent later": (s) =>
      s.at(10, "a", worker("w"), end("interrupted")).at(900, "a", wakes("w"), end()),
    "a killed job that no turn takes up": (s) =>
      s.at(10, "a", shell("j"), end()).at(900, "a", queuedNotice("j", "killed")),
    "a stopped job written only to the transcript": (s) =>
      s.at(10, "a", shell("j"), end()).at(900, "a", notice("j", "stopped")),
    "a child aborted while its root is idle": (s) =>
      s.at(10, "a", worker("w", child), end()).at(20, "a/w", turn("parent")).at(90, "a/w", end("interrupted")),
    "a process gone in mid-turn": (s) => s.at(100, "a", process("gone")),
    "a process gone with a job open": (s) => s.at(10, "a", shell("j"), end()).at(900, "a", process("gone")),
    "a process idle in mid-turn": (s) => s.at(100, "a", process("idle")),
    "history lost while work is open": (s) => s.at(100, "a", { type: "historyLost" }),
  };

  it.each(Object.keys(ENDS))("%s gives no alert, and blocks nothing afterwards", (name) => {
    const s = ENDS[name](story().at(0, "a", prompt())).until(LATER);
    expect([s.told(), s.card().status, s.status("a")]).toEqual([[], "interrupted", "interrupted"]);
    expect(
      s
        .at(LATER, "b", prompt(), end())
        .until(2 * LATER)
        .told(),
    ).toEqual([`finished ${LATER + 251}`]);
  });

  it("disarms only the agent that was interrupted", () => {
    const s = story().at(0, "a", prompt()).at(0, "b", prompt()).at(100, "a", end("interrupted")).at(900, "b", end());
    expect(s.until(LATER).told()).toEqual(["finished 1151"]);
  });

  it("disarms every agent when history is lost", () => {
    const s = story()
      .at(0, "a", prompt())
      .at(0, "b", prompt())
      .at(100, "a", { type: "historyLost" })
      .at(900, "b", end());
    expect([s.until(LATER).told(), s.endings()]).toEqual([[], ["history-lost"]]);
  });

  it.each([
    [
      "a killed job that a turn takes up",
      (s) => s.at(10, "a", shell("j"), end(), queuedNotice("j", "killed"), wakes("j", "killed"), end()),
    ],
    [
      "a child that its running root aborts",
      (s) => s.at(10, "a", worker("w", child)).at(10, "a/w", turn("parent"), end("interrupted")).at(10, "a", end()),
    ],
    ["an exit right after the turn", (s) => s.at(10, "a", end(), process("gone"))],
    ["an exit after closing text", (s) => s.at(10, "a", closing(), process("gone"))],
    ["a log lost after the turn", (s) => s.at(10, "a", end(), { type: "historyLost" })],
    [
      "an idle process with a wake-up",
      (s) => s.at(5, "a", job("z", "wakeup", { dueAt: T0 + 10 }), end(), process("idle")).at(10, "a", receipt("z")),
    ],
  ])("%s is still a finish", (_, rest) => {
    expect(
      rest(story().at(0, "a", prompt()))
        .until(LATER)
        .told(),
    ).toEqual(["finished 261"]);
  });

  it("fails at an API error, and says so once however many background turns fail after it", () => {
    const s = story().at(0, "a", prompt()).at(100, "a", end("failed", "Overloaded"));
    s.at(5000, "a", turn("notice"), end("failed", "Overloaded")).until(LATER);
    expect(s.alerts).toMatchObject([{ kind: "failed", error: "Overloaded", agent: "a" }]);
    expect([s.card().status, s.endings()]).toEqual(["failed", ["error"]]);
  });

  it("takes a worker's API error for a failed job", () => {
    const s = story()
      .at(0, "a", prompt(), worker("w", child), end())
      .at(100, "a/w", turn("parent"), end("failed"))
      .until(LATER);
    expect([s.told(), s.status("w"), s.card().lastRound.failedJobs]).toEqual([
      ["finished 351"],
      "failed",
      ["Worker w"],
    ]);
  });

  it("does not let an old failure colour the card", () => {
    const s = story().at(0, "a", prompt(), end("failed")).at(5000, "b", prompt(), end()).until(LATER);
    expect(s.card().status).toBe("finished");
  });
});

describe("needs input", () => {
  const asks = (more = {}) => ({ type: "inputNeeded", need: "permission", ...more });

  it("lasts until the asking call has its result", () => {
    const s = story()
      .at(0, "a", prompt())
      .at(100, "a", asks({ need: "question", call: "q" }))
      .at(200, "a", result("other"));
    expect([s.card().status, s.status("a")]).toEqual(["needs-input", "needs-input"]);
    expect(s.at(300, "a", result("q")).card().status).toBe("working");
    expect(s.alerts).toMatchObject([{ kind: "needs-input", need: "question" }]);
  });

  it("alerts once for a wait that a hook, the registry and the log all report", () => {
    const s = story()
      .at(0, "a", prompt(), worker("w"))
      .at(10, "a/w", turn("parent"))
      .at(100, "a/w", asks())
      .at(150, "a", asks());
    s.at(5000, "a", { type: "inputGiven" })
      .behind(90, "a/w", asks({ call: "q" }))
      .caughtUp(5100);
    expect([s.told(), s.card().status]).toEqual([["needs-input 100"], "working"]);
  });

  it("alerts again for the next wait", () => {
    const s = story().at(0, "a", prompt()).at(100, "a", asks()).at(200, "a", result("c")).at(300, "a", asks());
    expect(s.told()).toEqual(["needs-input 100", "needs-input 300"]);
  });

  it("says nothing of a question that was answered before it was read", () => {
    const s = story()
      .behind(0, "a", prompt(), asks({ call: "q" }))
      .behind(900, "a", result("q"))
      .caughtUp(5000);
    expect([s.told(), s.card().status]).toEqual([[], "working"]);
  });

  it("ends with the turn", () => {
    const s = story().at(0, "a", prompt()).at(100, "a", asks()).at(200, "a", end("interrupted")).until(LATER);
    expect(s.card().status).toBe("interrupted");
  });
});
