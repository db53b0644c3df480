import { CALLS, type CallName } from "./calls.ts";
import { RelayError } from "./errors.ts";
import type { Caller } from "./relay.ts";
import { SCOPES, type TokenScope } from "./tokens.ts";

export const isCallName = (name: string): name is CallName => Object.hasOwn(CALLS, name);

/** Why the caller may not do something that needs this scope, if it may not. */
export function scopeRefusal(caller: Caller, needed: TokenScope): RelayError | undefined {
  if (SCOPES.indexOf(caller.scope) >= SCOPES.indexOf(needed)) return undefined;
  const message = `This needs a token with the ${needed} scope, and this one has ${caller.scope}.`;
  return new RelayError({ reason: "forbidden", message });
}
