import { describe, expect, it } from "vitest";
import { parseDuration } from "./duration.ts";
import { agentEnding, projectEnding } from "./verdict.ts";

const [NOW, NEXT] = [false, true].map((next) => ({ next, startedAt: 1000 }));
const card = (status, fields = {}) => ({ status, waitsOn: [], agents: [], ...fields });
const round = (endedAt, outcome = "finished") => ({ lastRound: { endedAt, outcome } });

describe("a project", () => {
  it("gives the round before at once, but never with --next", () => {
    expect(projectEnding(card("finished", round(1000)), NOW)).toBe("finished");
    expect(projectEnding(card("finished", round(1000)), NEXT)).toBeUndefined();
    expect(projectEnding(card("finished", round(1001)), NEXT)).toBe("finished");
  });

  it("ends with a round that was followed at once by another", () => {
    expect(projectEnding(card("working", round(999, "failed")), NOW)).toBeUndefined();
    expect(projectEnding(card("working", round(1001, "failed")), NOW)).toBe("failed");
  });

  it("does not trust a card that is catching up or offline", () => {
    expect(projectEnding(card("finished", { ...round(1), offlineSince: 2 }), NOW)).toBeUndefined();
    expect(projectEnding(card("finished", { ...round(2000), catchingUp: true }), NOW)).toBeUndefined();
  });

  it("counts only a new question with --next", () => {
    const asking = (since) => card("needs-input", { waitsOn: [{ kind: "input", since }] });
    expect([projectEnding(asking(1), NOW), projectEnding(asking(1), NEXT), projectEnding(asking(1001), NEXT)]).toEqual([
      "needs-input",
      undefined,
      "needs-input",
    ]);
  });
});

describe("an agent", () => {
  const agent = { id: "a", status: "finished", activeAt: 900 };
  const busy = (by) =>
    card("working", {
      waitsOn: [{ kind: "shell", agent: by }],
      agents: [
        { id: "w2", parent: "w1" },
        { id: "w1", parent: "a" },
      ],
    });

  it("waits for its own workers' jobs, and for nobody else's", () => {
    expect(agentEnding(agent, busy("w2"), NOW)).toBeUndefined();
    expect(agentEnding(agent, busy("b"), NOW)).toBe("finished");
  });

  it("waits for the round to settle, and with --next for new work", () => {
    expect(agentEnding(agent, card("working"), NOW)).toBeUndefined();
    expect(agentEnding(agent, card("finished"), NEXT)).toBeUndefined();
    expect(agentEnding({ ...agent, activeAt: 1001 }, card("finished"), NEXT)).toBe("finished");
  });
});

it("reads a timeout", () => {
  expect(["90", "1.5s", "15m", "2h", "-1", "soon"].map(parseDuration)).toEqual([
    90_000,
    1500,
    900_000,
    7_200_000,
    undefined,
    undefined,
  ]);
});
