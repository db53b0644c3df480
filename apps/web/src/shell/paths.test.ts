import { expect, it } from "vitest";
import { agentPath, routeOf } from "./paths.ts";

it.each(["s1.w2@desk", "a/b%2F?c#d@桌面"])("finds the agent %s in its own path", (id) => {
  expect(routeOf(agentPath(id))).toEqual({ page: "agent", id });
});

it.each(["/agent", "/agent/%E0", "/search/x", "/project/a/b", "/other"])("has no page at %s", (path) => {
  expect(routeOf(path)).toEqual({ page: "missing" });
});
