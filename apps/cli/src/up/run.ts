import * as Effect from "effect/Effect";
import { runInFront } from "../serving/in-front.ts";
import type { Given } from "../settings/definitions.ts";
import { loadSettings } from "../settings/load.ts";
import { startUp } from "./start.ts";

export const run = (flags: { settings: Given }) =>
  Effect.flatMap(loadSettings(flags.settings), (settings) =>
    runInFront((showProgress) => startUp(settings, showProgress), settings),
  );
