import type { Look } from "@wakeline/view";
import { useText } from "../language/text.ts";
import { usePart } from "../shell/store.ts";
import { changeSetting, settings } from "./settings.ts";

export function LookOption({ look, group }: { look: Look; group: string }) {
  const { name, about } = useText().looks[look];
  const chosen = usePart(settings, (current) => current.look === look);
  return (
    <label className="look-option">
      <input type="radio" name={group} checked={chosen} onChange={() => changeSetting("look", look)} />
      <b>{name}</b>
      <small>{about}</small>
    </label>
  );
}
