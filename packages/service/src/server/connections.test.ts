import { expect, it, vi } from "vitest";
import { startServer } from "./testing/server.ts";

// The real limit is more than most systems let one process open.
vi.mock("@wakeline/wire/limits", async (original) => ({ ...(await original()), MAX_CONNECTIONS: 2 }));

it("turns away a connection past the limit with a reason, and goes on serving the others", async () => {
  const server = await startServer();
  const [first] = [await server.connect(), await server.connect()];
  expect(await server.ask("/v1/boardNow")).toMatchObject({
    status: 429,
    body: { reason: "busy", message: "The server has its limit of 2 connections." },
  });
  expect((await first.ask({ type: "ping", id: 1 })).type).toBe("answer");
});
