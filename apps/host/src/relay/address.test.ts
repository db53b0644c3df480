import { expect, it } from "vitest";
import { addressRefusal } from "./address.ts";

it.each(["http://localhost:4000", "http://127.0.0.2", "http://[::1]:4000/", "https://relay.example"])(
  "takes %s",
  (url) => {
    expect(addressRefusal(url)).toBeUndefined();
  },
);

it.each(["http://relay.example", "http://127.0.0.1.example", "http://localhost@relay.example"])(
  "takes %s only when plain HTTP is allowed",
  (url) => {
    expect(addressRefusal(url).message).toContain("--allow-plain-http");
    expect(addressRefusal(url, { allowPlainHttp: true })).toBeUndefined();
  },
);

it.each(["relay.example:4000", "ws://localhost", ""])("says what %j lacks", (url) => {
  expect(addressRefusal(url, { allowPlainHttp: true }).message).toContain("must begin with http");
});
