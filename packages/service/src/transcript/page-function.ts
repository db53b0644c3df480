import { BY_KEY } from "../commit/pack.ts";

const TAKE = `
      more := cardinality(taken) >= max_entries or bytes > max_bytes;
      exit when more;
      bytes := bytes + octet_length(entry.body);`;

const BODY = "case when in_whole then coalesce(whole, body) else body end as body";

/**
 * One page of an agent's entries, joined. Backward from `before`, or else forward: first the changes to entries up to
 * `seen_place` that came after `seen_revision`, then later entries. While `more` lies ahead, `next_place` and
 * `next_revision` say where to go on. Stable, so it sees the caller's snapshot.
 */
export const PAGE_FUNCTION = `
create function page_of(
  of_agent integer, latest bigint, seen_place bigint, seen_revision bigint, before bigint, in_whole boolean,
  max_entries integer, max_bytes integer,
  out bodies bytea, out more boolean, out next_place bigint, out next_revision bigint
) language plpgsql stable ${BY_KEY} set enable_sort = off as $$
declare
  taken text[] := '{}';
  bytes bigint := 0;
  entry record;
begin
  more := false;
  next_place := seen_place;
  next_revision := seen_revision;
  if before is not null then
    for entry in select ${BODY} from entries where agent = of_agent and place < before order by place desc loop ${TAKE}
      taken := array_prepend(entry.body, taken);
    end loop;
  else
    if seen_place > 0 and seen_revision < latest then
      for entry in
        select revision, ${BODY} from entries
        where agent = of_agent and revision <> place and revision > seen_revision and place <= seen_place order by revision
      loop ${TAKE}
        taken := array_append(taken, entry.body);
        next_revision := entry.revision;
      end loop;
    end if;
    if not more and seen_place < latest then
      next_revision := latest;
      for entry in select place, ${BODY} from entries where agent = of_agent and place > seen_place order by place loop ${TAKE}
        taken := array_append(taken, entry.body);
        next_place := entry.place;
      end loop;
    end if;
  end if;
  bodies := convert_to(array_to_string(taken, ','), 'UTF8');
end $$`;
