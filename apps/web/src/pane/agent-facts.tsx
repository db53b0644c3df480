import { totalTokens } from "@wakeline/view";
import type { AgentSummary, Tokens } from "@wakeline/wire";
import type { ReactNode } from "react";
import { StatusLabel } from "../board/status.tsx";
import { compact, whole } from "../language/formats.ts";
import { programName, useText } from "../language/text.ts";
import { TOKEN_KINDS } from "../usage/totals.ts";

export function AgentFacts({ agent, tokens, children }: { agent: AgentSummary; tokens: Tokens; children?: ReactNode }) {
  const text = useText();
  const total = totalTokens(tokens);
  const parts = TOKEN_KINDS.map((kind) => `${text.tokens[kind]} ${whole(text, tokens[kind])}`).join("\n");
  return (
    <p className="agent-facts">
      <span role="status">
        <StatusLabel status={agent.status} />
      </span>
      <span>{programName(agent.program)}</span>
      {agent.model && <span>{agent.model}</span>}
      {total > 0 && <span title={parts}>{text.pane.tokens(compact(text, total), compact(text, tokens.output))}</span>}
      {children}
    </p>
  );
}
