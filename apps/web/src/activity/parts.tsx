import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/buttons.tsx";
import { Notice } from "../ui/notice.tsx";
import type { Client, State } from "./client.ts";

/** The milliseconds since `at`. The component is drawn again at each whole `step`. */
export function useSince(at: number, step = 1000): number {
  const [, redraw] = useState(0);
  const since = Math.max(Date.now() - at, 0);
  useEffect(() => {
    const timer = setTimeout(() => redraw((count) => count + 1), step - (since % step));
    return () => clearTimeout(timer);
  });
  return since;
}

interface PanelProps {
  readonly title?: string;
  readonly busy?: boolean;
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A whole screen with a single message. */
export function Panel({ title, busy, actions, children }: PanelProps) {
  return (
    <main class={busy ? "panel busy" : "panel"}>
      <img src="./icon.svg" alt="" width="56" height="56" />
      {title && <h1>{title}</h1>}
      <div role="status">{children}</div>
      {actions && <div class="choices">{actions}</div>}
    </main>
  );
}

export function HomeButton({ client }: { client: Client }) {
  const goHome = () => client.show({ name: "today" });
  return <Button look="quiet" icon="previous" label="Today’s boards" onClick={goHome} />;
}

/** A request that failed, or else a broken connection. */
export function ProblemNotice({
  client,
  state,
  offline,
}: {
  client: Client;
  state: State;
  offline: string;
}) {
  if (!state.problem) return state.isOffline && <Notice tone="busy">{offline}</Notice>;
  return (
    <Notice tone="bad" onClose={() => client.dismissProblem()}>
      {state.problem}
    </Notice>
  );
}
