import { type Channel, channelId } from "./channel.ts";
import { type Program, runProgram } from "./programs.ts";
import { escapeMarkup } from "./webhooks.ts";
import { wordingOf } from "./wording.ts";

const APPLE_SCRIPT = ["on run argv", "display notification (item 2 of argv) with title (item 1 of argv)", "end run"];

/** Windows shows a toast only from a registered program, so this one is sent as PowerShell's. */
const POWERSHELL_SCRIPT = [
  "$ErrorActionPreference = 'Stop'",
  "$manager = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]",
  "$toast = $manager::GetTemplateContent([Windows.UI.Notifications.ToastTemplateType]::ToastText02)",
  "$lines = $toast.GetElementsByTagName('text')",
  "$null = $lines.Item(0).AppendChild($toast.CreateTextNode($env:NOTICE_TITLE))",
  "$null = $lines.Item(1).AppendChild($toast.CreateTextNode($env:NOTICE_BODY))",
  "$sender = '{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\\WindowsPowerShell\\v1.0\\powershell.exe'",
  "$manager::CreateToastNotifier($sender).Show([Windows.UI.Notifications.ToastNotification]::new($toast))",
].join("; ");

/** Each script is fixed. The text reaches it as an argument or a variable. */
export function notifierOf(platform: NodeJS.Platform, { title, body }: { title: string; body: string }): Program {
  switch (platform) {
    case "darwin":
      return { file: "osascript", args: [...APPLE_SCRIPT.flatMap((line) => ["-e", line]), "--", title, body] };
    case "win32":
      return {
        file: "powershell.exe",
        args: ["-NoProfile", "-NonInteractive", "-Command", POWERSHELL_SCRIPT],
        env: { NOTICE_TITLE: title, NOTICE_BODY: body },
      };
    default:
      // The body is read as markup, after its backslash escapes.
      return {
        file: "notify-send",
        args: ["--app-name=Wakeline", "--", title, escapeMarkup(body).replaceAll("\\", "\\\\")],
      };
  }
}

/** A machine that cannot show one notice cannot show it later either, so none is tried twice. */
export const desktopChannel = (machine: string): Channel => ({
  id: channelId("desktop", machine),
  label: "desktop",
  retries: false,
  send: (alert) => runProgram(notifierOf(process.platform, wordingOf(alert))),
});
