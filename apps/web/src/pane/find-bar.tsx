import { ChevronDown, ChevronUp, TextSearch, X } from "lucide-react";
import { type Ref, useEffect, useState } from "react";
import { whole } from "../language/formats.ts";
import { useText } from "../language/text.ts";
import { useAnswer } from "../link/use-answer.ts";
import { MAX_SEARCH_CHARS, TYPING_MS } from "../search/typing.ts";
import { usePart } from "../shell/store.ts";
import type { Feed } from "./feed.ts";
import type { Target } from "./row-list.tsx";

interface FindBarProps {
  feed: Feed;
  field: Ref<HTMLInputElement>;
  onTarget: (target: Target) => void;
  onClose: () => void;
}

/** The service does the finding, so it reaches what is folded, clipped or not loaded. It begins at the newest match. */
export function FindBar({ feed, field, onTarget, onClose }: FindBarProps) {
  const text = useText();
  const [typed, setTyped] = useState("");
  const [chosen, setChosen] = useState<Target>();
  const cursor = usePart(feed.state, ({ page }) => page?.cursor);
  // A live transcript is searched again at each step, and not at each of its lines.
  const [version, setVersion] = useState(cursor);
  const input = typed ? { agent: feed.agent, text: typed } : undefined;
  const { output, pending, problem } = useAnswer("find", input, { delayMs: TYPING_MS, version });
  const places = pending ? undefined : output?.places.toSorted((a, b) => a - b);
  const index = chosen?.text === typed ? (places?.indexOf(chosen.place ?? -1) ?? -1) : -1;

  if (!pending && (chosen?.text !== typed || (index < 0 && places?.length))) {
    setChosen({ place: places?.at(-1), text: typed });
  }
  useEffect(() => {
    if (chosen) onTarget(chosen);
  }, [chosen, onTarget]);

  const step = (by: number) => {
    setVersion(cursor);
    if (places?.length) setChosen({ place: places.at((index + by) % places.length), text: typed });
  };

  return (
    <search
      className="find-bar"
      onKeyDown={(event) => {
        if (event.key !== "Escape" || event.nativeEvent.isComposing) return;
        event.preventDefault();
        onClose();
      }}
    >
      <label className="field with-icon">
        <TextSearch />
        <input
          ref={field}
          type="text"
          aria-label={text.find.title}
          placeholder={text.find.placeholder}
          maxLength={MAX_SEARCH_CHARS}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={(event) => {
            if (event.key === "Enter" && !event.nativeEvent.isComposing) step(event.shiftKey ? 1 : -1);
          }}
        />
        <output>
          {problem?.message}
          {places && (places.length ? `${whole(text, index + 1)} / ${whole(text, places.length)}` : text.find.none)}
        </output>
      </label>
      <button type="button" className="icon-button" aria-label={text.find.earlier} onClick={() => step(-1)}>
        <ChevronUp />
      </button>
      <button type="button" className="icon-button" aria-label={text.find.later} onClick={() => step(1)}>
        <ChevronDown />
      </button>
      <button type="button" className="icon-button" aria-label={text.close} onClick={onClose}>
        <X />
      </button>
    </search>
  );
}
