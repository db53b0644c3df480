import { describe, expect, it } from "vitest";
import { arrange, repositoryName } from "./arrange.ts";

const DAY = 86_400_000;
const NOW = 100 * DAY;
const card = (id, fields = {}) => ({ id, status: "finished", unseen: false, activeAt: NOW, ...fields });
const ids = (families) => families.map((family) => family.map(({ id }) => id).join("+"));

describe("arrange", () => {
  it("puts those that need the person first, and a failure that was seen with the rest", () => {
    const cards = [
      card("seen", { activeAt: NOW - 1 }),
      card("seen failure", { status: "failed" }),
      card("working", { status: "working" }),
      card("waiting", { unseen: true }),
      card("failed", { status: "failed", unseen: true }),
      card("asking", { status: "needs-input", activeAt: 0 }),
    ];
    expect(ids(arrange(cards, NOW).current)).toEqual([
      "asking",
      "failed",
      "waiting",
      "working",
      "seen failure",
      "seen",
    ]);
  });

  it("keeps a repository's checkouts together, where the most urgent would stand", () => {
    const cards = [
      card("main", { repository: "/r" }),
      card("other", { status: "working" }),
      card("worktree", { repository: "/r", unseen: true }),
    ];
    expect(ids(arrange(cards, NOW).current)).toEqual(["worktree+main", "other"]);
  });

  it("does not move a working card with each line", () => {
    const working = (id, workingSince, activeAt) => card(id, { status: "working", workingSince, activeAt });
    expect(ids(arrange([working("a", 1, NOW), working("b", 2, 3)], NOW).current)).toEqual(["b", "a"]);
  });

  it("puts old projects away, but never one that waits, and never all", () => {
    const old = Array.from({ length: 8 }, (_, index) => card(`old${index}`, { activeAt: 50 * DAY - index }));
    const { current, older } = arrange([...old, card("waiting", { unseen: true, activeAt: 0 })], NOW);
    expect(ids(current)).toEqual(["waiting", "old0", "old1", "old2", "old3", "old4"]);
    expect(older.map(({ id }) => id)).toEqual(["old5", "old6", "old7"]);
  });
});

it.each(["/work/shop", "/work/shop/.git", "C:\\work\\shop\\.git", "git@example.com:team/shop.git"])(
  "names %s",
  (path) => {
    expect(repositoryName(path)).toBe("shop");
  },
);
