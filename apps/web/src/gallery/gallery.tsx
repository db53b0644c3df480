import "./gallery.css";
import { LOOKS, type Look, rowsOf } from "@wakeline/view";
import { useMemo } from "react";
import { useText } from "../language/text.ts";
import { plainHost, RowHostContext } from "../rows/host.ts";
import { RowView } from "../rows/row.tsx";
import { LookOption } from "../settings/look-option.tsx";
import { useTitle } from "../shell/tab.tsx";
import { SAMPLE } from "./sample.ts";

function Column({ look }: { look: Look }) {
  const host = useMemo(plainHost, []);
  const rows = useMemo(() => rowsOf(SAMPLE, look), [look]);
  return (
    <section data-look={look} aria-label={useText().looks[look].name}>
      <LookOption look={look} group="gallery" />
      <div className="rows">
        <RowHostContext value={host}>
          {rows.map((row) => (
            <RowView key={row.place} row={row} />
          ))}
        </RowHostContext>
      </div>
    </section>
  );
}

export function Gallery() {
  const text = useText();
  useTitle(text.settings.look);
  return (
    <div className="page">
      <header className="page-head">
        <h1>{text.settings.look}</h1>
        <p className="summary">{text.gallery}</p>
      </header>
      <div className="gallery">
        {LOOKS.map((look) => (
          <Column key={look} look={look} />
        ))}
      </div>
    </div>
  );
}
