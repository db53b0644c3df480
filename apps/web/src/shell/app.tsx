import "./shell.css";
import { useLayoutEffect } from "react";
import { usePathname } from "wouter/use-browser-location";
import { Board } from "../board/board.tsx";
import { Focus } from "../focus/focus.tsx";
import { Gallery } from "../gallery/gallery.tsx";
import { LANGUAGES, TextContext, useText } from "../language/text.ts";
import { access, SessionContext, useSession } from "../link/session.ts";
import { SignIn } from "../link/sign-in.tsx";
import { SearchPage } from "../search/search-page.tsx";
import { settings } from "../settings/settings.ts";
import { UsagePage } from "../usage/usage-page.tsx";
import { Guard } from "./guard.tsx";
import { Missing, Notice } from "./notice.tsx";
import { type Route, routeOf } from "./paths.ts";
import { useStore } from "./store.ts";
import { Tab } from "./tab.tsx";
import { TopBar } from "./top-bar.tsx";

function Page({ route }: { route: Route }) {
  const text = useText();
  const obstacle = useStore(useSession().obstacle);
  if (obstacle) {
    return (
      <Notice title={text.blocked}>
        <p>{obstacle}</p>
      </Notice>
    );
  }
  switch (route.page) {
    case "board":
      return <Board />;
    case "project":
    case "agent":
      return <Focus route={route} />;
    case "search":
      return <SearchPage />;
    case "usage":
      return <UsagePage />;
    case "gallery":
      return <Gallery />;
    case "missing":
      return <Missing title={text.missing.page} />;
  }
}

export function App() {
  const { theme, language } = useStore(settings);
  const signedIn = useStore(access);
  const path = usePathname();
  const route = routeOf(path);
  const text = LANGUAGES[language];
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.lang = text.locale;
  }, [theme, text]);
  return (
    <TextContext value={text}>
      {signedIn.step === "out" && <SignIn problem={signedIn.problem} />}
      {signedIn.step === "in" && (
        <SessionContext value={signedIn.session}>
          <Tab />
          <TopBar route={route} />
          <main key={"id" in route ? "focus" : route.page} id="main" tabIndex={-1}>
            <Guard path={path} fallback={<Missing title={text.broken} />}>
              <Page route={route} />
            </Guard>
          </main>
        </SessionContext>
      )}
    </TextContext>
  );
}
