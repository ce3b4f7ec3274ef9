import { Thumbnail } from "@gridwright/browser";
import type { Position, Puzzle } from "@gridwright/core";
import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { usePreferences } from "../preferences.tsx";
import { Button } from "./buttons.tsx";
import { Icon } from "./icon.tsx";

interface TileProps {
  readonly title: string;
  /** A line for each. */
  readonly details?: readonly (string | undefined)[];
  readonly href: string;
  /** Left out while it is being made. */
  readonly board?: { readonly puzzle: Puzzle; readonly position?: Position };
  /** From 0 to 1. */
  readonly progress?: number;
  readonly done?: boolean;
  onRemove?(): void;
}

/** "Today", "Yesterday" or "3 Dec". */
export function dayName(time: number): string {
  const midnight = (moment: number) => new Date(moment).setHours(0, 0, 0, 0);
  const daysAgo = Math.round((midnight(Date.now()) - midnight(time)) / 86_400_000);
  const date = new Date(time).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
  return ["Today", "Yesterday"][daysAgo] ?? (time > 0 ? date : "Earlier");
}

/** A link to a stored board, with its picture. */
export function Tile({
  title,
  details = ["\u00a0"],
  href,
  board,
  progress,
  done,
  onRemove,
}: TileProps) {
  const { theme } = usePreferences();
  const [isAsking, setAsking] = useState(false);
  return (
    <li class={done ? "tile done" : "tile"}>
      <a href={href}>
        <span class="thumbnail" aria-hidden="true">
          {board && <Thumbnail {...board} theme={theme} />}
          {done && <Icon name="tick" />}
        </span>
        {progress !== undefined && <progress value={progress} aria-label="Progress" />}
        <strong>{title}</strong>
        {details.map(
          (line) =>
            line && (
              <span key={line} class="aside">
                {line}
              </span>
            ),
        )}
      </a>
      {onRemove && (
        <Button
          look="quiet"
          icon="close"
          label={`Remove ${title}`}
          onClick={() => setAsking(true)}
        />
      )}
      {onRemove && isAsking && (
        <div class="asking">
          <Button onClick={onRemove}>Remove</Button>
          <Button onClick={() => setAsking(false)}>Keep</Button>
        </div>
      )}
    </li>
  );
}

/** With `shown`, the tiles past that many wait behind a button. */
export function TileList({ shown, children }: { shown?: number; children: ComponentChild[] }) {
  const [limit, setLimit] = useState(shown ?? Infinity);
  return (
    <>
      <ul class="tiles">{children.slice(0, limit)}</ul>
      {children.length > limit && (
        <Button onClick={() => setLimit(Infinity)}>Show all {children.length}</Button>
      )}
    </>
  );
}
