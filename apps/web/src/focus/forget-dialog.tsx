import type { AgentId, ProjectId } from "@wakeline/wire";
import { useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { whole } from "../language/formats.ts";
import { useText } from "../language/text.ts";
import { problemOf } from "../link/link.ts";
import { useSession } from "../link/session.ts";
import { useAnswer } from "../link/use-answer.ts";
import { Command } from "../shell/copy.tsx";
import { Dialog } from "../shell/dialog.tsx";

type Subject = { agent: AgentId } | { project: ProjectId };

const LISTED = 50;

/** An agent chooses its own id, and the person will paste this into a shell. */
const shellWord = (word: string) => (/^[\w@.:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

export function ForgetDialog({ what, onClose }: { what: Subject; onClose: () => void }) {
  const text = useText();
  const { ask } = useSession();
  const { output: preview, problem: refusal } = useAnswer("forget", what);
  const [attempt, setAttempt] = useState<{ failure?: string }>();
  const forget = () => {
    setAttempt({});
    ask("forget", { ...what, confirm: true }).then(
      () => navigate("/"),
      (error) => setAttempt({ failure: problemOf(error).message }),
    );
  };
  const flag = "agent" in what ? `--agent ${shellWord(what.agent)}` : `--project ${shellWord(what.project)}`;
  const failure = attempt?.failure ?? (refusal?.reason === "forbidden" ? undefined : refusal?.message);
  return (
    <Dialog title={"agent" in what ? text.forget.agent : text.forget.project} onClose={onClose}>
      {refusal?.reason === "forbidden" && (
        <>
          <p>{text.forget.inTerminal}</p>
          <Command>{`wakeline forget ${flag}`}</Command>
        </>
      )}
      {preview && (
        <>
          <p>{text.forget.preview(preview.agents.length, whole(text, preview.entries))}</p>
          <ul className="forget-list">
            {preview.agents.slice(0, LISTED).map((agent) => (
              <li key={agent.id} className="cut">
                {agent.title || text.untitled}
              </li>
            ))}
            {preview.agents.length > LISTED && <li>…</li>}
          </ul>
          <footer>
            <button type="button" className="button" onClick={onClose}>
              {text.cancel}
            </button>
            <button type="button" className="button danger" disabled={attempt && !failure} onClick={forget}>
              {text.forget.confirm}
            </button>
          </footer>
        </>
      )}
      {failure && (
        <p className="problem" role="alert">
          {failure}
        </p>
      )}
    </Dialog>
  );
}
