import { createContext, use } from "react";
import { chinese } from "./chinese.ts";
import { english } from "./english.ts";

/** Every word of the page. English gives the shape, so a language that lacks a phrase does not compile. */
export type Text = typeof english;

export const LANGUAGES = { en: english, zh: chinese };
export type Language = keyof typeof LANGUAGES;

export const TextContext = createContext<Text>(english);
export const useText = () => use(TextContext);

const PROGRAMS = new Map([
  ["claude", "Claude"],
  ["codex", "Codex"],
]);

export const programName = (program: string) => PROGRAMS.get(program) ?? program;
