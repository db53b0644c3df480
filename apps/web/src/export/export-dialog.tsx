import { oneLine } from "@wakeline/view";
import { gatherTranscripts, type WholeTranscript } from "@wakeline/view/export/gather";
import { jsonExport } from "@wakeline/view/export/json";
import { markdownExport } from "@wakeline/view/export/markdown";
import type { AgentSummary } from "@wakeline/wire";
import { useState } from "react";
import { useText } from "../language/text.ts";
import { problemOf } from "../link/link.ts";
import { useSession } from "../link/session.ts";
import { type Settings, settings } from "../settings/settings.ts";
import { Dialog } from "../shell/dialog.tsx";

type Writer = (transcripts: AsyncIterable<WholeTranscript>, settings: Settings) => AsyncIterable<string>;

/** The HTML writer brings React's server renderer and the highlighter, so it is loaded on demand. */
const htmlExport: Writer = async function* (transcripts, chosen) {
  yield* (await import("./html.tsx")).htmlExport(transcripts, chosen);
};

const FORMATS = [
  { id: "html", name: "HTML", extension: "html", write: htmlExport },
  { id: "markdown", name: "Markdown", extension: "md", write: markdownExport },
  { id: "json", name: "JSON", extension: "json", write: jsonExport },
] as const;

const FILE_NAME_CHARS = 60;

function download(name: string, chunks: string[]): void {
  const href = URL.createObjectURL(new Blob(chunks, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function ExportDialog({ agent, onClose }: { agent: AgentSummary; onClose: () => void }) {
  const text = useText();
  const { ask } = useSession();
  const [attempt, setAttempt] = useState<{ failure?: string }>();
  const saving = attempt !== undefined && attempt.failure === undefined;

  async function save({ extension, write }: { extension: string; write: Writer }) {
    setAttempt({});
    try {
      const chunks: string[] = [];
      for await (const chunk of write(gatherTranscripts(ask, agent.id), settings.get())) chunks.push(chunk);
      download(`${oneLine(agent.title, FILE_NAME_CHARS) || text.untitled}.${extension}`, chunks);
      onClose();
    } catch (error) {
      setAttempt({ failure: problemOf(error).message });
    }
  }

  return (
    <Dialog title={text.export.title} onClose={onClose}>
      <p role="status">{saving ? text.export.saving : text.export.about}</p>
      <div className="formats">
        {FORMATS.map((format) => (
          <button key={format.id} type="button" className="button" disabled={saving} onClick={() => save(format)}>
            {format.name}
            <small>{text.export.formats[format.id]}</small>
          </button>
        ))}
      </div>
      {attempt?.failure && (
        <p className="problem" role="alert">
          {attempt.failure}
        </p>
      )}
    </Dialog>
  );
}
