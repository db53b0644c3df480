import type { Channel } from "./channel.ts";
import { desktopChannel } from "./desktop.ts";
import { commandChannel } from "./programs.ts";
import { ntfyChannel, slackChannel, webhookChannel } from "./webhooks.ts";

export interface ChannelSettings {
  readonly desktop: boolean;
  readonly notifyUrls: readonly string[];
  readonly ntfyUrls: readonly string[];
  readonly slackUrls: readonly string[];
  readonly notifyCommands: readonly string[];
}

/** A channel that is given twice counts once. */
export function channelsOf(settings: ChannelSettings, machine: string): Channel[] {
  const channels = [
    ...(settings.desktop ? [desktopChannel(machine)] : []),
    ...settings.notifyUrls.map(webhookChannel),
    ...settings.ntfyUrls.map(ntfyChannel),
    ...settings.slackUrls.map(slackChannel),
    ...settings.notifyCommands.map((command) => commandChannel(command, machine)),
  ];
  return [...new Map(channels.map((channel) => [channel.id, channel])).values()];
}
