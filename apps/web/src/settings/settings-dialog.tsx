import { LOOKS } from "@wakeline/view";
import { Link } from "wouter";
import { useText } from "../language/text.ts";
import { signOut } from "../link/session.ts";
import { Choice } from "../shell/choice.tsx";
import { Dialog } from "../shell/dialog.tsx";
import { useStore } from "../shell/store.ts";
import { LookOption } from "./look-option.tsx";
import { changeSetting, settings } from "./settings.ts";

/** Each in its own words, so that a person who cannot read the page can still find theirs. */
const LANGUAGE_NAMES = { en: "English", zh: "简体中文" };

const SHORTCUTS = [
  ["step", ["j", "k"]],
  ["open", ["Enter"]],
  ["find", ["/"]],
  ["search", ["Ctrl K", "⌘ K"]],
  ["ends", ["g", "G"]],
  ["back", ["Esc"]],
] as const;

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const text = useText().settings;
  const { theme, language } = useStore(settings);
  return (
    <Dialog title={text.title} onClose={onClose}>
      <div className="setting">
        <h3>{text.theme}</h3>
        <Choice label={text.theme} value={theme} options={text.themes} onChange={(to) => changeSetting("theme", to)} />
      </div>
      <div className="setting">
        <h3>{text.language}</h3>
        <Choice
          label={text.language}
          value={language}
          options={LANGUAGE_NAMES}
          onChange={(to) => changeSetting("language", to)}
        />
      </div>
      <div className="setting">
        <h3>{text.look}</h3>
        <Link href="/gallery" onClick={onClose}>
          {text.compare}
        </Link>
        <div className="looks" role="radiogroup" aria-label={text.look}>
          {LOOKS.map((look) => (
            <LookOption key={look} look={look} group="setting" />
          ))}
        </div>
      </div>
      <div className="setting keyboard">
        <h3>{text.keyboard}</h3>
        <dl className="shortcuts">
          {SHORTCUTS.map(([name, keys]) => (
            <div key={name}>
              <dt>{text.shortcuts[name]}</dt>
              <dd>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      </div>
      <footer>
        <button type="button" className="button" onClick={() => signOut()}>
          {text.signOut}
        </button>
      </footer>
    </Dialog>
  );
}
