import { boardName } from "@gridwright/browser";
import { useMemo, useState } from "preact/hooks";
import { addressOf } from "../route.ts";
import { type Draft, forgetDraft, savedDrafts } from "../storage/drafts.ts";
import { Card } from "../ui/layout.tsx";
import { dayName, Tile, TileList } from "../ui/tile.tsx";
import { isBlank } from "./use-draft.ts";

/** The stored drafts other than the one in hand. */
export function DraftsCard({ current }: { current: string }) {
  const [removed, setRemoved] = useState<Draft>();
  const tiles = useMemo(
    () =>
      savedDrafts()
        .filter((draft) => draft.key !== current && draft.key !== removed?.key && !isBlank(draft))
        .map((draft) => (
          <Tile
            key={draft.key}
            href={addressOf("create", draft)}
            title={boardName(draft.puzzle)}
            details={[dayName(draft.editedAt)]}
            board={draft}
            onRemove={() => {
              forgetDraft(draft);
              setRemoved(draft);
            }}
          />
        )),
    [current, removed],
  );
  return tiles.length === 0 ? null : (
    <Card title="Earlier drafts">
      <TileList shown={6}>{tiles}</TileList>
    </Card>
  );
}
