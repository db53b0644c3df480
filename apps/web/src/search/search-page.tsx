import "./search.css";
import { stripControls } from "@wakeline/view";
import type { SearchHit } from "@wakeline/wire";
import { Search } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { dateAndTime } from "../language/formats.ts";
import { useText } from "../language/text.ts";
import { useAnswer } from "../link/use-answer.ts";
import { isOneOf } from "../shell/choice.tsx";
import { stepFocus, useKeys } from "../shell/keys.ts";
import { Notice } from "../shell/notice.tsx";
import { agentPath } from "../shell/paths.ts";
import { setQuery, useQuery } from "../shell/query.ts";
import { useTitle } from "../shell/tab.tsx";
import { SubjectFilters, subjectOf } from "./filters.tsx";
import { MAX_SEARCH_CHARS, TYPING_MS } from "./typing.ts";

const FIRST_HITS = 50;
const MOST_HITS = 500;

/** A moment of a day in the person's own time zone. */
function onDay(day: string | null, time: string): number | undefined {
  const at = new Date(`${day}T${time}`).getTime();
  return at >= 0 ? at : undefined;
}

function Hit({ hit }: { hit: SearchHit }) {
  const text = useText();
  const { before, match, after } = hit.snippet;
  return (
    <li>
      <Link className="hit" href={`${agentPath(hit.agent, hit.place)}&text=${encodeURIComponent(match)}`}>
        <p className="hit-head">
          <b>{hit.project.name}</b>
          <span className="cut">{hit.title || text.untitled}</span>
          <span className="tag">{text.search.roles[hit.role]}</span>
          <time>{dateAndTime(text, hit.at)}</time>
        </p>
        <p className="snippet" data-role={hit.role}>
          {stripControls(before)}
          <mark>{stripControls(match)}</mark>
          {stripControls(after)}
        </p>
      </Link>
    </li>
  );
}

export function SearchPage() {
  const text = useText();
  const query = useQuery();
  const sought = query.get("q") ?? "";
  const role = query.get("role");
  const [typed, setTyped] = useState(sought);
  const [widened, setWidened] = useState<URLSearchParams>();
  const field = useRef<HTMLInputElement>(null);
  useTitle(text.pages.search);
  useKeys({ "/": () => field.current?.select(), j: () => stepFocus(".hit", 1), k: () => stepFocus(".hit", -1) });
  useEffect(() => field.current?.focus(), []);
  useEffect(() => setTyped(sought), [sought]);
  useEffect(() => {
    const timer = setTimeout(() => setQuery({ q: typed }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const limit = widened === query ? MOST_HITS : FIRST_HITS;
  const request = {
    text: sought,
    ...subjectOf(query),
    roles: isOneOf(text.search.roles, role) ? [role] : undefined,
    since: onDay(query.get("since"), "00:00"),
    until: onDay(query.get("until"), "23:59:59.999"),
    limit,
  };
  const { output, problem, pending } = useAnswer("search", sought ? request : undefined);
  const everyRole = request.project !== undefined || request.agent !== undefined;

  return (
    <div className="page narrow">
      <h1 className="unseen">{text.pages.search}</h1>
      <search>
        <label className="field with-icon search-field">
          <Search />
          <input
            ref={field}
            type="search"
            aria-label={text.search.placeholder}
            placeholder={text.search.placeholder}
            maxLength={MAX_SEARCH_CHARS}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            onKeyDown={({ key, nativeEvent }) =>
              key === "ArrowDown" && !nativeEvent.isComposing && stepFocus(".hit", 1)
            }
          />
        </label>
        <div className="filters">
          <SubjectFilters query={query} />
          <select
            className="field"
            aria-label={text.search.role}
            value={request.roles?.[0] ?? ""}
            onChange={(event) => setQuery({ role: event.target.value })}
          >
            <option value="">{everyRole ? text.search.everything : text.search.allButOutput}</option>
            {Object.entries(text.search.roles).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
          {(["since", "until"] as const).map((end) => (
            <label key={end} className="field with-icon">
              {text.search[end]}
              <input
                type="date"
                max="9999-12-31"
                defaultValue={query.get(end) ?? ""}
                onChange={(event) => setQuery({ [end]: event.target.value })}
              />
            </label>
          ))}
        </div>
      </search>
      <p className="hit-count" role="status">
        {output && output.hits.length > 0 && text.search.count(output.hits.length, output.more)}
        {output?.indexing && <span>{text.search.indexing}</span>}
      </p>
      {problem && <Notice title={text.failed}>{problem.message}</Notice>}
      {!sought && <Notice title={text.search.title}>{text.search.hint}</Notice>}
      {output?.hits.length === 0 && !pending && (
        <Notice title={text.find.none}>
          <p>{text.search.noneHint}</p>
          {!everyRole && !request.roles && (
            <button type="button" className="button" onClick={() => setQuery({ role: "output" })}>
              {text.search.inOutput}
            </button>
          )}
        </Notice>
      )}
      <ol className="hits" aria-busy={pending}>
        {output?.hits.map((hit) => (
          <Hit key={`${hit.agent} ${hit.place} ${hit.role}`} hit={hit} />
        ))}
      </ol>
      {output?.more && limit < MOST_HITS && (
        <button type="button" className="button" onClick={() => setWidened(query)}>
          {text.more}
        </button>
      )}
    </div>
  );
}
