import { createContext, use } from "react";
import { type BoardState, followBoard } from "../board/follow-board.ts";
import { createStore, type Store } from "../shell/store.ts";
import { openLink, problemOf, type RelayLink } from "./link.ts";

export interface Session extends RelayLink {
  readonly board: Store<BoardState>;
}

export type SignInProblem = "code" | "token" | "origin";
type Access = { step: "opening" } | { step: "out"; problem?: SignInProblem } | { step: "in"; session: Session };

const TOKEN_KEY = "wakeline.token";

export const access = createStore<Access>({ step: "opening" });
export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("This part of the page needs a session.");
  return session;
}

function replaceAccess(next: Access): void {
  const previous = access.get();
  access.set(next);
  if (previous.step === "in") previous.session.close();
}

export function signOut(problem?: SignInProblem): void {
  localStorage.removeItem(TOKEN_KEY);
  replaceAccess({ step: "out", problem });
}

export function signIn(token: string): void {
  const link = openLink(token);
  const following = new AbortController();
  const stop = link.state.subscribe(() => {
    if (link.state.get() === "open") localStorage.setItem(TOKEN_KEY, token);
    if (link.state.get() !== "refused") return;
    // A wrong token in the address must not cost the person the good one that they had.
    if (localStorage.getItem(TOKEN_KEY) === token) signOut("token");
    else resume("token");
  });
  const close = () => {
    stop();
    following.abort();
    link.close();
  };
  replaceAccess({ step: "in", session: { ...link, close, board: followBoard(link.ask, following.signal) } });
}

function resume(problem?: SignInProblem): void {
  const token = localStorage.getItem(TOKEN_KEY);
  if (token) signIn(token);
  else replaceAccess({ step: "out", problem });
}

async function redeem(code: string): Promise<string> {
  const response = await fetch("/v1/signIn", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ code }),
  });
  const answer = await response.json();
  if (!response.ok) throw answer;
  return answer.token;
}

/** Takes a code or a token out of the address, so that neither stays in the history or in a copied link. */
function signInFromAddress(): boolean {
  const given = new URLSearchParams(location.hash.slice(1));
  const code = given.get("code");
  const token = given.get("token");
  if (!code && !token) return false;
  history.replaceState(null, "", location.pathname + location.search);
  if (token) signIn(token);
  else if (code)
    redeem(code).then(signIn, (error) => resume(problemOf(error).reason === "forbidden" ? "origin" : "code"));
  return true;
}

export function startSession(): void {
  if (!signInFromAddress()) resume();
  addEventListener("hashchange", signInFromAddress);
  // Signing in or out in one tab does the same in the others.
  addEventListener("storage", ({ key, newValue }) => {
    if (key === TOKEN_KEY && (newValue === null || access.get().step === "out")) resume();
  });
}
