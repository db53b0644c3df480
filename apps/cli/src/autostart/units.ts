import { homedir } from "node:os";
import { join } from "node:path";
import { escapeMarkup } from "@wakeline/host/alerts/webhooks";

export interface Job {
  readonly words: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

/** A file for the system's service manager, and the commands that make it take effect and undo that. */
export interface Unit {
  readonly path: string;
  readonly text: string;
  readonly start: readonly (readonly string[])[];
  readonly stop: readonly string[];
}

const RESTART_SECONDS = 10;

/** systemd reads C escapes inside quotes, and `%` as a specifier. */
const quoted = (word: string) => JSON.stringify(word).replaceAll("%", "%%");

export function systemdUnit({ words, env }: Job): Unit {
  const systemctl = (...args: string[]) => ["systemctl", "--user", ...args];
  const lines = [
    "[Unit]",
    "Description=Wakeline",
    "",
    "[Service]",
    `ExecStart=${words.map((word) => quoted(word).replaceAll("$", () => "$$")).join(" ")}`,
    ...Object.entries(env).map(([name, value]) => `Environment=${quoted(`${name}=${value}`)}`),
    "Restart=on-failure",
    `RestartSec=${RESTART_SECONDS}`,
    "",
    "[Install]",
    "WantedBy=default.target",
  ];
  return {
    path: join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "systemd/user/wakeline.service"),
    text: lines.join("\n"),
    start: [systemctl("daemon-reload"), systemctl("enable", "--now", "wakeline.service")],
    stop: systemctl("disable", "--now", "wakeline.service"),
  };
}

export function launchdAgent({ words, env }: Job): Unit {
  const path = join(homedir(), "Library/LaunchAgents/wakeline.plist");
  const domain = `gui/${process.getuid?.()}`;
  const key = (name: string) => `<key>${escapeMarkup(name)}</key>`;
  const string = (value: string) => `<string>${escapeMarkup(value)}</string>`;
  const entries = [
    key("Label") + string("wakeline"),
    `${key("ProgramArguments")}<array>${words.map(string).join("")}</array>`,
    `${key("EnvironmentVariables")}<dict>${Object.entries(env)
      .map(([name, value]) => key(name) + string(value))
      .join("")}</dict>`,
    `${key("RunAtLoad")}<true/>`,
    `${key("KeepAlive")}<dict>${key("SuccessfulExit")}<false/></dict>`,
    `${key("ThrottleInterval")}<integer>${RESTART_SECONDS}</integer>`,
    key("StandardErrorPath") + string(join(homedir(), "Library/Logs/wakeline.log")),
  ];
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<plist version="1.0">',
    "<dict>",
    ...entries.map((entry) => `  ${entry}`),
    "</dict>",
    "</plist>",
  ];
  return {
    path,
    text: lines.join("\n"),
    start: [["launchctl", "bootstrap", domain, path]],
    stop: ["launchctl", "bootout", `${domain}/wakeline`],
  };
}
