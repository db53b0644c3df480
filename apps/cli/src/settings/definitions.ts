import { alertKindSchema } from "@wakeline/wire/board/alert";
import { keySchema, machineSchema } from "@wakeline/wire/ids";
import * as Schema from "effect/Schema";

/** How a setting is written in a flag or a variable. A `path` becomes absolute, as does a `pattern` from `~`, `.` or `..`. */
export type Form = "text" | "path" | "pattern" | "number" | "switch";

export interface Definition<Value = unknown> {
  /** Without its dashes. The variable is `WAKELINE_` and this in capitals. */
  readonly flag: string;
  /** What the help calls its value. */
  readonly value?: string;
  readonly about: string;
  readonly form: Form;
  readonly list?: true;
  /** Of the value, or of one item of a list. */
  readonly schema: Schema.Schema<Value>;
  /** Completes "must be". */
  readonly expected: string;
  readonly fallback?: Value;
}

const urlWith = (...protocols: string[]) =>
  Schema.String.check(Schema.makeFilter((text) => protocols.includes(URL.parse(text)?.protocol ?? "")));

const text = { form: "text", schema: Schema.NonEmptyString, expected: "text" } as const;
const path = { form: "path", schema: Schema.NonEmptyString, expected: "a path" } as const;
const pattern = { ...path, value: "PATH", form: "pattern", expected: "a path or a glob", list: true } as const;
const toggle = { form: "switch", schema: Schema.Boolean, expected: "true or false" } as const;
const web = { ...text, value: "URL", schema: urlWith("http:", "https:"), expected: "an http:// or https:// URL" };
/** A `/`, `?` or `#` in a password ends the host early, so parts of the password would be looked up and printed. */
const CUT_PASSWORD = /^[^/]*\/\/[^/?#]*(?:[/#][^?]*|[/?#][^=]*|@[^/?#]*\?.*)@/;
const postgres = {
  ...text,
  value: "URL",
  schema: urlWith("postgres:", "postgresql:").check(Schema.makeFilter((url) => !CUT_PASSWORD.test(url))),
  expected: "a postgres:// URL, with any /, ?, # or @ in its password percent-encoded",
};

const DEFINITIONS = {
  dataDir: { ...path, flag: "data-dir", value: "DIR", about: "The folder that holds the store and the local token." },
  machine: {
    ...text,
    flag: "machine",
    value: "NAME",
    about: "This machine's name on the board. It is fixed at the first run.",
    schema: machineSchema,
    expected: "1 to 100 characters, without @ or /",
  },
  relay: { ...web, flag: "relay", about: "The address of a service." },
  token: {
    ...text,
    flag: "token",
    value: "TOKEN",
    about: "A token for that service. WAKELINE_TOKEN keeps it out of process lists.",
  },
  allowPlainHttp: {
    ...toggle,
    flag: "allow-plain-http",
    about: "Allow http:// to a service that is not on this machine.",
    fallback: false,
  },

  port: {
    flag: "port",
    value: "PORT",
    about: "The port to listen on; 0 takes a free one.",
    form: "number",
    schema: Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: 65_535 })),
    expected: "a whole number from 0 to 65535",
  },
  bind: {
    ...text,
    flag: "bind",
    value: "ADDRESS",
    about: "The address to listen on. The default is 127.0.0.1.",
    fallback: "127.0.0.1",
  },
  publicUrl: { ...web, flag: "public-url", about: "The address at which others reach it, such as a TLS proxy's." },
  open: { ...toggle, flag: "open", about: "Do not open the board in a browser.", fallback: true },
  databaseUrl: { ...postgres, flag: "database-url", about: "Use this PostgreSQL database, not the embedded one." },
  listenUrl: { ...postgres, flag: "listen-url", about: "A direct URL for LISTEN, where --database-url is a pooler's." },
  titleUrl: {
    ...web,
    flag: "title-url",
    about: "An OpenAI-compatible endpoint that names untitled agents. It is sent their text.",
  },
  titleModel: { ...text, flag: "title-model", value: "MODEL", about: "The model that writes titles." },
  titleKey: { ...text, flag: "title-key", value: "KEY", about: "The title endpoint's API key." },

  claudeDirs: {
    ...path,
    list: true,
    flag: "claude-dir",
    value: "DIR",
    about: "A Claude Code config folder, in place of the default.",
  },
  codexDirs: {
    ...path,
    list: true,
    flag: "codex-dir",
    value: "DIR",
    about: "A Codex home folder, in place of the default.",
  },
  exclude: { ...pattern, flag: "exclude", about: "Leave out agents that work in or under this path or glob." },
  servicePatterns: {
    ...text,
    list: true,
    flag: "service-pattern",
    value: "PATTERN",
    about: "A command that runs for good, and so never holds back a finish.",
    schema: keySchema,
    expected: "one line of at most 512 characters",
  },

  desktop: { ...toggle, flag: "desktop", about: "Show no desktop notices.", fallback: true },
  notifyUrls: { ...web, list: true, flag: "notify-url", about: "POST each alert to this URL as JSON." },
  ntfyUrls: { ...web, list: true, flag: "ntfy-url", about: "Send each alert to this ntfy topic." },
  slackUrls: { ...web, list: true, flag: "slack-url", about: "Send each alert to this Slack-style webhook." },
  notifyCommands: {
    ...text,
    list: true,
    flag: "notify-command",
    value: "COMMAND",
    about: "Run this with each alert as JSON on standard input.",
  },
  alertText: { ...toggle, flag: "alert-text", about: "Put the title and the last reply in alerts.", fallback: false },
  muteKinds: {
    form: "text",
    list: true,
    flag: "mute",
    value: "KIND",
    about: "Send no finished, failed, needs-input or stalled alerts.",
    schema: alertKindSchema,
    expected: "finished, failed, needs-input or stalled",
  },
  mutePaths: { ...pattern, flag: "mute-path", about: "Send no alerts for projects in or under this path or glob." },
  muteHeadless: {
    ...toggle,
    flag: "mute-headless",
    about: "Send no alerts for `claude -p` and `codex exec` runs.",
    fallback: false,
  },
} as const;

export type Key = keyof typeof DEFINITIONS;

type ValueOf<Of extends { schema: { Type: unknown } }> = Of extends { list: true }
  ? readonly Of["schema"]["Type"][]
  : Of["schema"]["Type"] | (Of extends { fallback: unknown } ? never : undefined);

export type Settings = { readonly [K in Key]: ValueOf<(typeof DEFINITIONS)[K]> } & {
  readonly dataDir: string;
  /** The config file's path, whether or not it exists. */
  readonly configFile: string;
};

/** What flags said, not yet checked. */
export type Given = { readonly [K in Key]?: unknown } & { readonly config?: string | undefined };

export const KEYS = Object.keys(DEFINITIONS) as Key[];
export const definitionOf = (key: Key) => DEFINITIONS[key] as Definition;

/** A switch that is on by default is turned off by its flag. */
export function flagOf(key: Key): string {
  const { flag, fallback } = definitionOf(key);
  return fallback === true ? `no-${flag}` : flag;
}

export const variableOf = (key: Key): string => `WAKELINE_${DEFINITIONS[key].flag.toUpperCase().replaceAll("-", "_")}`;
