import { createHmac, hash, randomBytes, timingSafeEqual } from "node:crypto";
import { type Caller, RelayError, SIGN_IN_CODE_MS } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Backend } from "./backend.ts";

/** The data folder's own admin token, and the machine that it appends as by default. */
export interface LocalAccess {
  readonly token: string;
  readonly machine: string;
}

/** Well within the 10 s that Prometheus waits by default. */
const SCRAPE_MS = 3000;

/** Secrets are compared and looked up by digest, so that the time taken says nothing about them. */
const digest = (secret: string) => hash("sha256", secret, "buffer");
export const unauthorized = (message: string) => new RelayError({ reason: "unauthorized", message });

export function makeCredentials(local: LocalAccess, backend: Backend) {
  // Derived rather than stored, so a signed-in page outlives a restart and ends with the local token.
  const viewToken = createHmac("sha256", local.token).update("view").digest("base64url");
  const known: [Buffer, Caller][] = [
    [digest(local.token), { scope: "admin", machine: local.machine }],
    [digest(viewToken), { scope: "view" }],
  ];
  const codeDeadlines = new Map<string, number>();
  const scrapers = new Set<string>();

  function authenticate(token: string | undefined): Effect.Effect<Caller, RelayError> {
    if (!token) return Effect.fail(unauthorized("A token is needed."));
    const given = digest(token);
    const match = known.find(([secret]) => timingSafeEqual(secret, given));
    return match ? Effect.succeed(match[1]) : backend.authenticate(token);
  }

  return {
    authenticate,

    /** Metrics matter most when the store is down, so then a token that was good at its last scrape still gets them. */
    admitScraper(token: string | undefined): Effect.Effect<unknown, RelayError> {
      const key = digest(token ?? "").toString("hex");
      const silent = () => new RelayError({ reason: "unavailable", message: "The store does not answer." });
      return Effect.matchEffect(Effect.timeoutOrElse(authenticate(token), { duration: SCRAPE_MS, orElse: silent }), {
        onSuccess: () => Effect.sync(() => scrapers.add(key)),
        onFailure(error) {
          if (error.reason !== "unavailable") scrapers.delete(key);
          return scrapers.has(key) ? Effect.void : error;
        },
      });
    },

    newCode: Effect.map(Clock.currentTimeMillis, (now) => {
      for (const [key, deadline] of codeDeadlines) if (deadline <= now) codeDeadlines.delete(key);
      const code = randomBytes(16).toString("base64url");
      codeDeadlines.set(digest(code).toString("hex"), now + SIGN_IN_CODE_MS);
      return code;
    }),

    redeem: (code: string) =>
      Effect.flatMap(Clock.currentTimeMillis, (now) => {
        const key = digest(code).toString("hex");
        const deadline = codeDeadlines.get(key) ?? now;
        codeDeadlines.delete(key);
        return now < deadline
          ? Effect.succeed(viewToken)
          : Effect.fail(unauthorized("This sign-in link has been used or has expired."));
      }),
  };
}

export type Credentials = ReturnType<typeof makeCredentials>;
