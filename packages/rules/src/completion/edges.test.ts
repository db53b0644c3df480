import { describe, expect, it } from "vitest";
import { nextEdgeOf } from "../index.ts";
import {
  closing,
  end,
  HOUR,
  job,
  MINUTE,
  prompt,
  queued,
  queuedNotice,
  reply,
  SECOND,
  shell,
  story,
  T0,
  turn,
  worker,
} from "./testing/story.ts";

const created = { type: "agent", program: "mine" };
const agentA = (s) => s.status("a");

describe("each edge lies 1 ms past its window", () => {
  it.each([
    ["settle", (s) => s.at(0, "a", prompt(), end()), 250, (s) => s.card().status, "working", "finished"],
    ["starting grace", (s) => s.at(0, "a", created), 5 * MINUTE, agentA, "starting", "failed"],
    [
      "a worker's starting grace",
      (s) => s.at(0, "a", prompt(), worker("w")),
      5 * MINUTE,
      (s) => s.status("w"),
      "starting",
      "failed",
    ],
    [
      "queue grace of a prompt",
      (s) => s.at(0, "a", prompt(), queued("Next")).at(MINUTE, "a", end()),
      80 * SECOND,
      agentA,
      "working",
      "finished",
    ],
    [
      "queue grace of a killed job",
      (s) => s.at(0, "a", prompt(), shell("j"), end(), queuedNotice("j", "killed")),
      20 * SECOND,
      agentA,
      "working",
      "interrupted",
    ],
    [
      "an overdue wake-up",
      (s) => s.at(0, "a", prompt(), job("z", "wakeup", { dueAt: T0 + MINUTE }), end()),
      80 * SECOND,
      agentA,
      "working",
      "finished",
    ],
    ["turn-end grace", (s) => s.at(0, "a", prompt(), closing()), 2 * MINUTE, agentA, "working", "finished"],
    [
      "an abandoned turn",
      (s) => s.at(0, "a", prompt()).at(MINUTE, "b", prompt(), end()),
      15 * MINUTE,
      agentA,
      "working",
      "interrupted",
    ],
    [
      "held by shells",
      (s) => s.at(0, "a", prompt(), shell("j"), end()),
      30 * MINUTE,
      (s) => s.alerts[0]?.kind,
      undefined,
      "stalled",
    ],
    [
      "a job's expiry",
      (s) => s.at(0, "a", prompt(), job("j", "workflow"), end()),
      12 * HOUR,
      (s) => s.card().status,
      "working",
      "interrupted",
    ],
    [
      "a turn's expiry",
      (s) => s.at(0, "a", prompt()).at(HOUR, "a", reply()),
      13 * HOUR,
      (s) => s.card().status,
      "working",
      "interrupted",
    ],
  ])("%s", (_, begin, windowEnd, look, before, after) => {
    const s = begin(story());
    expect(s.edge()).toBe(windowEnd + 1);
    expect(look(s.until(windowEnd))).toBe(before);
    expect(look(s.until(windowEnd + 1))).toBe(after);
  });
});

describe("what moves an edge", () => {
  it("settles from when the host had caught up", () => {
    const s = story().behind(0, "a", prompt(), end()).caughtUp(110);
    expect(s.edge()).toBe(361);
  });

  it("gives no starting grace while a prompt waits", () => {
    const s = story()
      .at(0, "a", created)
      .at(5 * MINUTE - 1, "a", queued("Go"));
    expect(s.until(5 * MINUTE + 1).status("a")).toBe("starting");
  });

  it("releases the finish when a submission is dropped", () => {
    const s = story().at(0, "a", prompt(), queued("Next"), end()).until(HOUR);
    expect(s.told()).toEqual(["finished 20252"]);
  });

  it("takes closing text back when the agent goes on", () => {
    const s = story().at(0, "a", prompt(), closing()).at(MINUTE, "a", reply()).until(HOUR);
    expect(s.card().status).toBe("working");
  });

  it("shows a turn that goes on past its grace as working, and does not alert for it again", () => {
    const s = story()
      .at(0, "a", prompt(), closing())
      .at(3 * MINUTE, "a", reply());
    expect(s.card().status).toBe("working");
    expect(
      s
        .at(4 * MINUTE, "a", end())
        .until(HOUR)
        .told(),
    ).toEqual(["finished 120252"]);
  });

  it("lets another agent's round finish once a turn is abandoned", () => {
    const s = story().at(0, "a", prompt()).at(MINUTE, "b", prompt(), end()).until(HOUR);
    expect(s.alerts).toMatchObject([{ kind: "finished", agent: "b" }]);
  });

  it.each([
    ["no other agent was prompted", (s) => s],
    [
      "its process is known to live",
      (s) => s.at(1, "a", { type: "process", state: "alive" }).at(2, "b", prompt(), end()),
    ],
    ["it waits for input", (s) => s.at(1, "a", { type: "inputNeeded", need: "question" }).at(2, "b", prompt(), end())],
    ["its worker has spoken since", (s) => s.at(2, "b", prompt(), end()).at(10 * MINUTE, "a/w", turn("parent"))],
  ])("abandons no turn when %s", (_, rest) => {
    const s = rest(story().at(0, "a", prompt())).until(20 * MINUTE);
    expect(s.card().workingSince).toBe(T0);
  });

  it("abandons a turn whose process is no longer known to live", () => {
    const s = story().at(0, "a", prompt(), { type: "process", state: "alive" }).at(2, "b", prompt(), end());
    expect(s.at(HOUR, "a", { type: "process", state: "unknown" }).status("a")).toBe("interrupted");
  });

  it("says once that shells hold the round, and names them", () => {
    const s = story()
      .at(0, "a", prompt(), shell("j", "./odd-server"), end())
      .until(11 * HOUR);
    expect(s.alerts).toMatchObject([{ kind: "stalled", jobs: [{ label: "./odd-server" }] }]);
  });

  it("fails the whole round closed at an expiry", () => {
    const s = story()
      .at(0, "a", prompt(), job("j", "workflow"), end())
      .at(11 * HOUR, "b", prompt(), end())
      .until(24 * HOUR);
    expect([s.told(), s.endings()]).toEqual([[], ["expired"]]);
  });

  it("gives an agent only the edges that can change its own status", () => {
    const s = story().at(0, "a", prompt(), end()).at(0, "b", prompt(), worker("w"), end());
    expect([nextEdgeOf(s.state(), "a"), nextEdgeOf(s.state(), "w")]).toEqual([undefined, T0 + 5 * MINUTE + 1]);
  });
});
