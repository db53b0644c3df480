import type { MachineSummary } from "@wakeline/wire";
import { Folder, FolderX } from "lucide-react";
import { programName, useText } from "../language/text.ts";
import { Command } from "../shell/copy.tsx";
import { Notice } from "../shell/notice.tsx";

export function EmptyBoard({ machines }: { machines: readonly MachineSummary[] }) {
  const text = useText().empty;
  const reading = machines.some((machine) => machine.catchingUp && machine.offlineSince === undefined);
  return (
    <Notice title={reading ? text.reading : text.title}>
      <p>{machines.length > 0 ? text.looked : text.noHost}</p>
      {machines.length === 0 && <Command>{`wakeline host --relay ${location.origin}`}</Command>}
      <ul className="folders">
        {machines.flatMap(({ name, folders }) =>
          folders.map(({ program, path, found }) => (
            <li key={`${name}:${program}:${path}`}>
              {found ? <Folder /> : <FolderX />}
              <code>{machines.length > 1 ? `${name}:${path}` : path}</code>
              <small>
                {programName(program)} · {found ? text.found : text.notFound}
              </small>
            </li>
          )),
        )}
      </ul>
      <p>{text.demo}</p>
      <Command>wakeline demo</Command>
      <small>
        {text.fromClone} <code>npm start -- demo</code>
      </small>
    </Notice>
  );
}
