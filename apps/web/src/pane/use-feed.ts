import type { AgentId } from "@wakeline/wire";
import { useEffect, useMemo } from "react";
import { useSession } from "../link/session.ts";
import { settings } from "../settings/settings.ts";
import { Feed } from "./feed.ts";

export function useFeed(agent: AgentId | undefined): Feed | undefined {
  const { ask } = useSession();
  const feed = useMemo(() => agent && new Feed({ agent, ask, look: settings.get().look }), [agent, ask]);
  useEffect(() => {
    if (!feed) return;
    const following = new AbortController();
    void feed.follow(following.signal);
    const stop = settings.subscribe(() => feed.setLook(settings.get().look));
    return () => {
      stop();
      following.abort();
    };
  }, [feed]);
  return feed;
}
