import { capitalised } from "@gridwright/browser";
import { PuzzleError } from "@gridwright/core";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Job } from "../work/use-job.ts";
import { Button } from "./buttons.tsx";

// On a phone the board, its messages and the cards do not all fit, so the page follows the action.
const NEAREST = { block: "nearest" } as const;

export function revealBoard(): void {
  document.querySelector(".board")?.scrollIntoView(NEAREST);
}

/** Shows a message with the board. If both do not fit, its first lines come before the board. */
function revealNotice(notice: Element, isAlone: boolean): void {
  notice.scrollIntoView(NEAREST);
  if (isAlone) return;
  revealBoard();
  notice.firstElementChild?.scrollIntoView(NEAREST);
}

interface NoticeProps {
  readonly tone?: "plain" | "good" | "bad" | "hint" | "busy";
  readonly title?: string;
  /** It is scrolled into view, along with the board unless it is asked for `alone`. */
  readonly askedFor?: boolean | "alone";
  readonly actions?: ComponentChildren;
  readonly children?: ComponentChildren;
  onClose?(): void;
}

export function Notice({
  tone = "plain",
  title,
  askedFor,
  actions,
  children,
  onClose,
}: NoticeProps) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (askedFor && box.current) revealNotice(box.current, askedFor === "alone");
  }, [askedFor, title]);
  const lines = typeof children === "string" ? children.split("\n") : [];
  return (
    <div ref={box} class={`notice ${tone}`}>
      {title && <strong>{title}</strong>}
      {lines.length > 1
        ? lines.map((line) => <p key={line}>{line}</p>)
        : children && <p>{children}</p>}
      {actions && <div class="actions">{actions}</div>}
      {onClose && <Button look="quiet" icon="close" label="Dismiss" onClick={onClose} />}
    </div>
  );
}

interface AnnouncementsProps {
  readonly label: string;
  /** `steady` keeps its room, for news that changes at every edit. */
  readonly look?: "steady";
  readonly children: ComponentChildren;
}

/** Screen readers announce what appears in here. */
export function Announcements({ label, look, children }: AnnouncementsProps) {
  return (
    <div class={`announcements ${look ?? ""}`} role="status" aria-label={label}>
      {children}
    </div>
  );
}

export function explanationOf(problem: Error): string {
  const hasPlace = problem instanceof PuzzleError && problem.place.line !== undefined;
  return hasPlace ? capitalised(problem.describe()) : problem.message;
}

/** A job's wait, with the way to cancel it, or its failure. */
export function Progress({ job, doing }: { job: Job; doing: string }) {
  if (job.problem)
    return (
      <Notice tone="bad" askedFor="alone" onClose={job.dismiss}>
        {explanationOf(job.problem)}
      </Notice>
    );
  if (!job.busy) return null;
  return (
    <Notice tone="busy" actions={<Button onClick={job.cancel}>Cancel</Button>}>
      {doing}…
    </Notice>
  );
}
