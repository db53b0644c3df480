import { ChartColumn, LayoutGrid, Search, Settings2, WifiOff } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { needsPerson } from "../board/signal.ts";
import { useText } from "../language/text.ts";
import { useSession } from "../link/session.ts";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { useKeys } from "./keys.ts";
import { Logo } from "./logo.tsx";
import type { Route } from "./paths.ts";
import { usePart, useStore } from "./store.ts";

const PAGES = [
  { page: "board", href: "/", Icon: LayoutGrid },
  { page: "search", href: "/search", Icon: Search },
  { page: "usage", href: "/usage", Icon: ChartColumn },
] as const;

export function TopBar({ route }: { route: Route }) {
  const text = useText();
  const { state, board } = useSession();
  const link = useStore(state);
  const waiting = usePart(board, ({ cards }) => [...cards.values()].filter(needsPerson).length);
  const [settingsOpen, setSettingsOpen] = useState(false);
  useKeys({
    "?": () => setSettingsOpen(true),
    "mod+k": () => navigate("/search"),
  });
  return (
    <header className="top-bar">
      <a className="skip button" href="#main">
        {text.skip}
      </a>
      <Link className="brand" href="/" aria-label="Wakeline">
        <Logo />
        <span>Wakeline</span>
      </Link>
      <nav>
        {PAGES.map(({ page, href, Icon }) => (
          <Link key={page} href={href} aria-current={route.page === page ? "page" : undefined}>
            <Icon />
            <span className="nav-name">{text.pages[page]}</span>
            {page === "board" && waiting > 0 && (
              <span className="badge" title={text.board.waitingCount(waiting)}>
                {waiting}
              </span>
            )}
          </Link>
        ))}
      </nav>
      <span className="unseen" role="status">
        {waiting > 0 && text.board.waitingCount(waiting)}
      </span>
      <span className="link-state" role="status" data-state={link}>
        {link === "lost" && <WifiOff />}
        {text.link[link]}
      </span>
      <button
        type="button"
        className="icon-button"
        aria-label={text.settings.title}
        title={text.settings.title}
        onClick={() => setSettingsOpen(true)}
      >
        <Settings2 />
      </button>
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </header>
  );
}
