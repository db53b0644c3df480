import type { AlertOptions } from "@wakeline/host/alerts/send-alerts";
import type { Settings } from "../settings/definitions.ts";

export const alertChoices = (settings: Settings): Pick<AlertOptions, "mutes" | "withText"> => ({
  mutes: { kinds: settings.muteKinds, paths: settings.mutePaths, headless: settings.muteHeadless },
  withText: settings.alertText,
});
