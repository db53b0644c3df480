import type { ProjectCard } from "@wakeline/wire";
import { FolderGit2 } from "lucide-react";
import { type CSSProperties, useLayoutEffect, useRef } from "react";
import { useText } from "../language/text.ts";
import { type Family, repositoryName, standingOf } from "./arrange.ts";
import { Card } from "./card.tsx";

interface GridProps {
  families: readonly Family[];
  showMachine: boolean;
  /** How many projects go by each name. */
  namesakes: ReadonlyMap<string, number>;
}

/**
 * To move a child forward, React moves every sibling that it passes. So a card's key holds its standing: one that
 * changes place is drawn anew there, and the others stay untouched.
 */
export function CardGrid({ families, showMachine, namesakes }: GridProps) {
  const text = useText();
  const grid = useRef<HTMLDivElement>(null);

  // A card that is drawn anew must keep the keyboard's focus.
  const focused = grid.current?.querySelector("a:focus");
  useLayoutEffect(() => {
    if (!focused || focused.isConnected) return;
    grid.current
      ?.querySelector<HTMLElement>(`a[href="${focused.getAttribute("href")}"]`)
      ?.focus({ preventScroll: true });
  });

  const draw = (card: ProjectCard) => (
    <Card key={standingOf(card)} card={card} showMachine={showMachine} hidePath={namesakes.get(card.name) === 1} />
  );
  return (
    <div ref={grid} className="cards">
      {families.map((family) =>
        family.length === 1 ? (
          draw(family[0])
        ) : (
          <div key={standingOf(family[0])} className="family" style={{ "--cards": family.length } as CSSProperties}>
            <p className="family-name">
              <FolderGit2 />
              <b>{repositoryName(family[0].repository ?? "")}</b>
              {text.board.checkouts(family.length)}
            </p>
            {family.map(draw)}
          </div>
        ),
      )}
    </div>
  );
}
