import "./board.css";
import { ChevronRight, ListFilter } from "lucide-react";
import { useDeferredValue, useRef, useState } from "react";
import { useText } from "../language/text.ts";
import { useSession } from "../link/session.ts";
import { stepFocus, useKeys } from "../shell/keys.ts";
import { Notice } from "../shell/notice.tsx";
import { useStore } from "../shell/store.ts";
import { arrange, matches } from "./arrange.ts";
import { OlderProject } from "./card.tsx";
import { CardGrid } from "./card-grid.tsx";
import { serviceNow } from "./clock.tsx";
import { EmptyBoard } from "./empty-board.tsx";
import { countSignals } from "./signal.ts";
import { StatusLabel } from "./status.tsx";

const SUMMARY = ["needs-input", "failed", "waiting", "working"] as const;

export function Board() {
  const text = useText();
  const { loaded, cards, machines, problem } = useStore(useSession().board);
  const [typed, setTyped] = useState("");
  const [machine, setMachine] = useState("");
  const [olderOpen, setOlderOpen] = useState(false);
  const filter = useDeferredValue(typed);
  const field = useRef<HTMLInputElement>(null);
  useKeys({
    "/": () => field.current?.focus(),
    j: () => stepFocus(".card-link, .older li a", 1),
    k: () => stepFocus(".card-link, .older li a", -1),
  });

  if (problem) return <Notice title={text.failed}>{problem.message}</Notice>;
  if (!loaded) return null;
  if (cards.size === 0) return <EmptyBoard machines={machines} />;

  const all = [...cards.values()];
  const machineNames = [...new Set(all.map((card) => card.machine))].sort();
  const showMachine = machineNames.length > 1;
  const namesakes = new Map<string, number>();
  for (const { name } of all) namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
  const shown = all.filter(
    (card) => (!machineNames.includes(machine) || card.machine === machine) && (filter === "" || matches(card, filter)),
  );
  const { current, older } = arrange(shown, serviceNow.get());
  const counts = countSignals(current.flat());
  const busy = SUMMARY.filter((signal) => counts[signal] > 0);
  const showOlder = olderOpen || filter !== "";

  return (
    <div className="page board">
      <header className="page-head">
        <h1>{text.board.title}</h1>
        <p className="summary">
          {busy.map((signal) => (
            <StatusLabel key={signal} status={signal} count={counts[signal]} />
          ))}
          {busy.length === 0 && shown.length > 0 && text.board.quiet}
        </p>
        {showMachine && (
          <select
            className="field"
            aria-label={text.board.machine}
            value={machine}
            onChange={(event) => setMachine(event.target.value)}
          >
            <option value="">{text.board.allMachines}</option>
            {machineNames.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        )}
        <label className="field with-icon">
          <ListFilter />
          <input
            ref={field}
            type="search"
            aria-label={text.board.filter}
            placeholder={text.board.filter}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
          <kbd>/</kbd>
        </label>
      </header>
      {shown.length === 0 && <Notice title={text.board.noMatch} />}
      <CardGrid families={current} showMachine={showMachine} namesakes={namesakes} />
      {older.length > 0 && (
        <section className="older">
          <button type="button" aria-expanded={showOlder} onClick={() => setOlderOpen(!olderOpen)}>
            <ChevronRight />
            {text.board.older}
            <span>{older.length}</span>
          </button>
          {showOlder && (
            <ul>
              {older.map((card) => (
                <OlderProject key={card.id} card={card} showMachine={showMachine} />
              ))}
            </ul>
          )}
        </section>
      )}
    </div>
  );
}
