import { SCOPES } from "@wakeline/wire/relay/tokens";
import * as Argument from "effect/cli/Argument";
import * as Command from "effect/cli/Command";
import * as Flag from "effect/cli/Flag";
import { jsonFlag, valueFlag } from "../arguments/flags.ts";
import { lazily } from "../arguments/lazily.ts";
import { connectFlags } from "../connect/flags.ts";

const shared = { json: jsonFlag, connection: connectFlags };
const handlers = () => import("./run.ts");

const create = Command.make(
  "token create",
  {
    name: Argument.String("name").pipe(Argument.withDescription("What the token is for, such as a machine's name.")),
    scope: Flag.Literals("scope", SCOPES).pipe(
      Flag.withDescription(
        "read only reads; view also marks projects seen; machine (the default) also reports its own agents; admin may do everything.",
      ),
      Flag.withDefault("machine"),
    ),
    machine: valueFlag("machine", "NAME", "The machine that it reports as. The default is the token's name."),
    ...shared,
  },
  lazily(async () => ({ run: (await handlers()).create })),
).pipe(Command.withDescription("Make a token for a machine, a reader or an admin. Its secret is printed this once."));

const list = Command.make(
  "token list",
  shared,
  lazily(async () => ({ run: (await handlers()).list })),
).pipe(Command.withDescription("List the tokens in use."));

const revoke = Command.make(
  "token revoke",
  { name: Argument.String("name").pipe(Argument.withDescription("The token's name or id.")), ...shared },
  lazily(async () => ({ run: (await handlers()).revoke })),
).pipe(Command.withDescription("Revoke a token, and close its connections."));

export const tokenCommands = [create, list, revoke];
