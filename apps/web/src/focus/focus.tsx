import "./focus.css";
import type { AgentId, ProjectCard } from "@wakeline/wire";
import { useEffect, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { useText } from "../language/text.ts";
import { useSession } from "../link/session.ts";
import type { FeedState } from "../pane/feed.ts";
import { Pane } from "../pane/pane.tsx";
import { useFeed } from "../pane/use-feed.ts";
import { useKeys } from "../shell/keys.ts";
import { Missing } from "../shell/notice.tsx";
import { createStore, usePart } from "../shell/store.ts";
import { useTitle } from "../shell/tab.tsx";
import { ProjectSide } from "./project-side.tsx";

const NO_FEED = createStore<FeedState>({ older: false, prepended: false });

/** The agent that the person most likely came for. */
function leadingAgent({ agents }: ProjectCard): AgentId | undefined {
  const topLevel = agents.filter((agent) => !agent.parent).sort((a, b) => b.activeAt - a.activeAt);
  const asking = agents.find((agent) => agent.status === "needs-input");
  return (asking ?? topLevel.find((agent) => agent.status === "working") ?? topLevel[0] ?? agents[0])?.id;
}

/** A project that is open in a hidden tab has not been seen. */
function useMarkSeen(card: ProjectCard | undefined): void {
  const { ask } = useSession();
  const project = card?.id;
  const round = card?.unseen ? card.lastRound?.number : undefined;
  useEffect(() => {
    if (project === undefined || round === undefined) return;
    const mark = () => {
      // A token that may only read is refused, and the card rightly stays as it is.
      if (document.visibilityState === "visible") ask("markSeen", { project, round }).catch(() => {});
    };
    mark();
    document.addEventListener("visibilitychange", mark);
    return () => document.removeEventListener("visibilitychange", mark);
  }, [ask, project, round]);
}

/** One project, open. It draws no card, and so no edge. */
export function Focus({ route }: { route: { page: "project" | "agent"; id: string } }) {
  const text = useText();
  const { board } = useSession();
  const loaded = usePart(board, (state) => state.loaded);
  // The project stays while another of its agents loads, and its leading agent stays while others become active.
  const [held, setHeld] = useState<{ project: string; agent: AgentId }>();

  const named = usePart(board, ({ cards }) => (route.page === "project" ? cards.get(route.id) : undefined));
  const led = named && (held?.project === named.id ? held.agent : leadingAgent(named));
  const feed = useFeed(route.page === "agent" ? (route.id as AgentId) : led);
  const open = usePart(feed?.state ?? NO_FEED, ({ page }) => page?.agent);
  const project = route.page === "project" ? route.id : (open?.project ?? held?.project);
  const card = usePart(board, ({ cards }) => cards.get(project ?? ""));
  if (feed && project && (held?.project !== project || held.agent !== feed.agent))
    setHeld({ project, agent: feed.agent });

  useMarkSeen(card);
  useTitle(card?.name);
  useKeys({ Escape: () => navigate("/") });

  if (route.page === "project" && loaded && !card) return <Missing title={text.missing.project} />;
  return (
    <div className="focus">
      {card ? <ProjectSide key={card.id} card={card} open={open} /> : <div className="project-side" />}
      {feed && <Pane key={feed.agent} feed={feed} folder={card?.path} />}
    </div>
  );
}
