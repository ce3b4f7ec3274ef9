import { capitalised } from "@gridwright/browser";
import { type ComponentType, render } from "preact";
import { useCallback, useEffect, useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { usePasting } from "./open/use-pasting.ts";
import { PlayView } from "./play/play-view.tsx";
import { Preferences, usePreferences } from "./preferences.tsx";
import { openSource, type Route, readRoute, type Source, type ViewName } from "./route.ts";
import { keysFrom } from "./storage/store.ts";
import { Button } from "./ui/buttons.tsx";
import { Notice, Progress } from "./ui/notice.tsx";
import { useJob } from "./work/use-job.ts";

type View = ComponentType<{ route: Route }>;

const TABS = ["play", "learn", "create", "watch", "print"] as const;

/** Only Play is part of the first page. */
const LAZY_VIEWS: Record<Exclude<ViewName, "play">, () => Promise<View>> = {
  home: async () => (await import("./home/home-view.tsx")).HomeView,
  learn: async () => (await import("./learn/learn-view.tsx")).LearnView,
  create: async () => (await import("./create/create-view.tsx")).CreateView,
  watch: async () => (await import("./watch/watch-view.tsx")).WatchView,
  print: async () => (await import("./print/print-view.tsx")).PrintView,
};

function LazyView({ load, route }: { load: () => Promise<View>; route: Route }) {
  const [Loaded, setLoaded] = useState<View | null>(null);
  const job = useJob();
  const { start } = job;
  useLayoutEffect(() => start(() => load().then((view) => setLoaded(() => view))), [start, load]);
  if (job.problem) return <Notice tone="bad">This page could not be loaded. Try reloading.</Notice>;
  return Loaded ? <Loaded route={route} /> : <Progress job={job} doing="Loading" />;
}

function CurrentView({ route }: { route: Route }) {
  const [failure] = useErrorBoundary();
  if (failure)
    return (
      <Notice tone="bad">
        Something went wrong ({String(failure)}). Your games are safe; try reloading.
      </Notice>
    );
  return route.view === "play" ? (
    <PlayView route={route} />
  ) : (
    <LazyView load={LAZY_VIEWS[route.view]} route={route} />
  );
}

function Masthead({ view }: { view: ViewName }) {
  const { theme, switchTheme } = usePreferences();
  const current = (name: ViewName) => (name === view ? "page" : undefined);
  return (
    <header class="masthead">
      <a class="brand" href="#home" aria-label="Gridwright home" aria-current={current("home")}>
        <img src="./icon.svg" alt="" width="28" height="28" />
        <span>Gridwright</span>
      </a>
      <nav aria-label="Studio">
        {TABS.map((name) => (
          <a key={name} href={`#${name}`} aria-current={current(name)}>
            {capitalised(name)}
          </a>
        ))}
      </nav>
      <Button
        look="quiet"
        icon={theme === "dark" ? "sun" : "moon"}
        label={`Switch to the ${theme === "dark" ? "light" : "dark"} theme`}
        onClick={switchTheme}
      />
    </header>
  );
}

/** With no address, a returning player gets the home page and a newcomer gets a board. */
function currentRoute(): Route {
  return readRoute(location.hash || (keysFrom("game.").length > 0 ? "#home" : "#play"));
}

function Studio() {
  const [route, setRoute] = useState(currentRoute);
  const { view } = route;
  useLayoutEffect(() => {
    const follow = (event: Event) => {
      const next: Route = event instanceof CustomEvent ? event.detail : currentRoute();
      // A game from Discord has a page of its own.
      if (next.link !== undefined) return location.reload();
      setRoute(next);
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    addEventListener("route", follow);
  }, []);
  usePasting(
    useCallback((source: Source) => openSource(view === "create" ? view : "play", source), [view]),
  );
  useEffect(() => {
    document.title = `${capitalised(view)} · Gridwright`;
  }, [view]);
  return (
    <>
      <Masthead view={view} />
      <main>
        <CurrentView key={view} route={route} />
      </main>
    </>
  );
}

export function start(root: HTMLElement): void {
  render(
    <Preferences>
      <Studio />
    </Preferences>,
    root,
  );
  // There is no service worker on plain HTTP, in some private windows, or inside the extension.
  // Its download of the whole site waits, so that it does not delay the first board.
  if (!location.protocol.startsWith("http")) return;
  setTimeout(() => navigator.serviceWorker?.register("./service-worker.js").catch(() => {}), 1500);
}
