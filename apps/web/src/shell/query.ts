import { useMemo } from "react";
import { navigate, useSearch } from "wouter/use-browser-location";

/** The address's query, as the state of a page. Changing it adds nothing to the history; an empty value removes a key. */
export function useQuery(): URLSearchParams {
  const search = useSearch();
  return useMemo(() => new URLSearchParams(search), [search]);
}

export function setQuery(changes: Record<string, string>): void {
  const url = new URL(location.href);
  for (const [key, value] of Object.entries(changes)) {
    if (value === "") url.searchParams.delete(key);
    else url.searchParams.set(key, value);
  }
  navigate(url, { replace: true });
}
