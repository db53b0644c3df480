import { LOOKS, type Look } from "@wakeline/view";
import type { Language } from "../language/text.ts";
import { createStore } from "../shell/store.ts";

export interface Settings {
  readonly theme: "system" | "light" | "dark";
  readonly language: Language;
  readonly look: Look;
}

const keyOf = (name: string) => `wakeline.${name}`;

function saved<const Value extends string>(name: keyof Settings, values: readonly Value[]): Value | undefined {
  return values.find((value) => value === localStorage.getItem(keyOf(name)));
}

const read = (): Settings => ({
  theme: saved("theme", ["light", "dark"]) ?? "system",
  language: saved("language", ["en", "zh"]) ?? (navigator.language.startsWith("zh") ? "zh" : "en"),
  look: saved("look", LOOKS) ?? LOOKS[0],
});

/** Kept in the browser, and the same in all its tabs. */
export const settings = createStore(read());
addEventListener("storage", () => settings.set(read()));

export function changeSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
  localStorage.setItem(keyOf(name), value);
  settings.set(read());
}
