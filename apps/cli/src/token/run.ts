import { oneLine } from "@wakeline/view/text/controls";
import type { TokenScope } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { connect } from "../connect/connect.ts";
import type { Given } from "../settings/definitions.ts";
import { colors, print, printJson, warn } from "../terminal/output.ts";
import { table } from "../terminal/table.ts";

interface Flags {
  readonly json: boolean;
  readonly connection: Given;
}

/** Standard output holds the secret alone, for `$(wakeline token create …)`. */
export const create = (flags: Flags & { name: string; scope: TokenScope; machine: string | undefined }) =>
  Effect.gen(function* () {
    const { name, scope, machine = scope === "machine" ? name : undefined } = flags;
    const { relay } = yield* connect(flags.connection);
    const made = yield* relay.call("createToken", { name, scope, machine });
    if (flags.json) return yield* printJson(made);
    yield* print(made.secret);
    yield* warn(`Made the ${scope} token "${name}". It cannot be shown again.`);
  });

export const list = ({ json, connection }: Flags) =>
  Effect.gen(function* () {
    const { relay } = yield* connect(connection);
    const { tokens } = yield* relay.call("listTokens", {});
    if (json) return yield* printJson({ tokens });
    if (tokens.length === 0) return yield* print("No tokens yet. `wakeline token create NAME` makes one.");
    const rows = tokens.map(({ name, scope, machine = "", createdAt, id }) =>
      [name, scope, machine, new Date(createdAt).toISOString().slice(0, 10), id].map((cell) => oneLine(cell)),
    );
    yield* print(table([["NAME", "SCOPE", "MACHINE", "MADE", "ID"].map(colors.dim), ...rows]).join("\n"));
  });

export const revoke = ({ name, json, connection }: Flags & { name: string }) =>
  Effect.gen(function* () {
    const { relay } = yield* connect(connection);
    yield* relay.call("revokeToken", { token: name });
    yield* json ? printJson({ revoked: name }) : print(`Revoked ${oneLine(name)}.`);
  });
