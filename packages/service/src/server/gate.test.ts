import { expect, it } from "vitest";
import { gate } from "./gate.ts";

it("takes an IP address as Host only when it listens off loopback, and never an unknown name", () => {
  const allows = (bind, host) => gate({ bind, publicUrl: undefined })({ host, origin: `http://${host}` }) === undefined;
  expect(allows("127.0.0.1", "192.0.2.7:4000")).toBe(false);
  expect(allows("0.0.0.0", "192.0.2.7:4000")).toBe(true);
  expect(allows("::", "[2001:db8::7]:4000")).toBe(true);
  expect(allows("Desk.example", "desk.example:4000")).toBe(true);
  expect(allows("0.0.0.0", "desk.example:4000")).toBe(false);
});
