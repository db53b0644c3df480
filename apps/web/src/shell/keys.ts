import { useEffect, useEffectEvent } from "react";

/**
 * Page-wide shortcuts, by `KeyboardEvent.key`; `mod+` is Ctrl or Command. Plain keys rest while the person types or a
 * dialog is open.
 */
export function useKeys(actions: Record<string, () => void>): void {
  const pressed = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.altKey || event.isComposing) return;
    if (document.querySelector("dialog[open], :popover-open")) return;
    const modified = event.ctrlKey || event.metaKey;
    if (!modified && event.target instanceof Element && event.target.closest("input, select, textarea")) return;
    const action = actions[modified ? `mod+${event.key}` : event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => pressed(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}

/** Moves the focus to the next or previous element that matches, or to the first if none has it. */
export function stepFocus(selector: string, step: number): void {
  const all = [...document.querySelectorAll<HTMLElement>(selector)];
  const at = all.findIndex((element) => element.contains(document.activeElement));
  all[at < 0 ? 0 : at + step]?.focus();
}
