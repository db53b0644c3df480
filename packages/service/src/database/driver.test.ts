import { expect, it } from "vitest";
import { databaseError } from "./driver.ts";

it.each([
  ["a server that starts on a full disk", { severity: "FATAL", message: "could not write init file" }, true],
  ["a statement that trips the server up", { severity: "ERROR", message: "invalid memory alloc request size" }, false],
])("tells by its severity whether an internal error may pass: %s", (_, error, canRetry) => {
  expect(databaseError({ code: "XX000", ...error }).canRetry).toBe(canRetry);
});
