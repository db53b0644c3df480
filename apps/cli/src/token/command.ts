import * as Args from "@effect/cli/Args";
import * as Command from "@effect/cli/Command";
import * as Options from "@effect/cli/Options";
import { SCOPES } from "@wakeline/wire/relay/tokens";
import { lazily } from "../arguments/lazily.ts";
import { jsonFlag } from "../arguments/options.ts";
import { connectFlags } from "../connect/flags.ts";

const shared = { json: jsonFlag, connection: connectFlags };
const handlers = () => import("./run.ts");

const create = Command.make(
  "token create",
  {
    name: Args.text({ name: "name" }).pipe(Args.withDescription("What the token is for, such as a machine's name.")),
    scope: Options.choice("scope", SCOPES).pipe(
      Options.withDescription(
        "read only reads; view also marks projects seen; machine (the default) also reports its own agents; admin may do everything.",
      ),
      Options.withDefault("machine" as const),
    ),
    machine: Options.text("machine").pipe(
      Options.withPseudoName("NAME"),
      Options.withDescription("The machine that it reports as. The default is the token's name."),
      Options.withDefault(undefined),
    ),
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
  { name: Args.text({ name: "name" }).pipe(Args.withDescription("The token's name or id.")), ...shared },
  lazily(async () => ({ run: (await handlers()).revoke })),
).pipe(Command.withDescription("Revoke a token, and close its connections."));

export const tokenCommands = [create, list, revoke];
