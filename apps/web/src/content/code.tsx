import { stripControls } from "@wakeline/view";
import { createElement, Fragment, memo, type ReactNode, useEffect, useMemo, useState } from "react";
import { useRowHost } from "../rows/host.ts";
import type { Token } from "./highlight.ts";

/** The code's tokens once they are known, and until then the code as one plain token. */
export function useTokens(code: string, language: string): readonly Token[] {
  const { highlight } = useRowHost();
  const result = useMemo(() => (language ? highlight?.(code, language) : undefined), [highlight, code, language]);
  const [late, setLate] = useState<{ result: unknown; tokens: Token[] | undefined }>();
  useEffect(() => {
    if (result instanceof Promise) void result.then((tokens) => setLate({ result, tokens }));
  }, [result]);
  const tokens = result instanceof Promise ? (late?.result === result ? late.tokens : undefined) : result;
  return tokens ?? [[code, ""]];
}

/** Parts of a text have no identity but their order. */
export const inOrder = (parts: readonly ReactNode[]): ReactNode[] =>
  parts.map((part, key) => (typeof part === "string" ? part : createElement(Fragment, { key }, part)));

export const drawTokens = (tokens: readonly Token[]) =>
  inOrder(tokens.map(([text, className]) => (className ? createElement("span", { className }, text) : text)));

export const Code = memo(function Code({ code, language }: { code: string; language: string }) {
  const { Copy } = useRowHost();
  // What is copied must be what was shown.
  const shown = stripControls(code);
  return (
    <div className="block code">
      <pre>
        <code>{drawTokens(useTokens(shown, language))}</code>
      </pre>
      {Copy && <Copy value={shown} />}
    </div>
  );
});
