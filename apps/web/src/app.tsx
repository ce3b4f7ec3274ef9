import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { LinkedView } from "./linked/linked-view.tsx";
import { PlayView } from "./play/play-view.tsx";
import { PreferencesContext, usePreferences, useStoredPreferences } from "./preferences.ts";
import { type Route, readRoute, VIEWS, type ViewName } from "./route.ts";
import { Icon } from "./ui/icon.tsx";
import { Notice, Progress } from "./ui/notice.tsx";
import { capitalised } from "./ui/words.ts";
import { useJob } from "./work/use-job.ts";

type View = ComponentType<{ route: Route }>;

/** Only Play is part of the first page. */
const LATER: Record<Exclude<ViewName, "play">, () => Promise<View>> = {
  create: async () => (await import("./create/create-view.tsx")).CreateView,
  watch: async () => (await import("./watch/watch-view.tsx")).WatchView,
  print: async () => (await import("./print/print-view.tsx")).PrintView,
};

function LaterView({ load, route }: { load: () => Promise<View>; route: Route }) {
  const [Loaded, setLoaded] = useState<View | null>(null);
  const job = useJob();
  const { start } = job;
  useEffect(() => start(() => load().then((view) => setLoaded(() => view))), [start, load]);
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
  if (route.link !== undefined) return <LinkedView token={route.link} />;
  return route.view === "play" ? (
    <PlayView route={route} />
  ) : (
    <LaterView load={LATER[route.view]} route={route} />
  );
}

function Masthead({ route }: { route: Route }) {
  const { theme, switchTheme } = usePreferences();
  const invitation = `Switch to the ${theme === "dark" ? "light" : "dark"} theme`;
  return (
    <header class="masthead">
      <span class="brand">
        <img src="./icon.svg" alt="" width="28" height="28" />
        <span>Gridwright</span>
      </span>
      {route.link === undefined && (
        <nav aria-label="Studio">
          {VIEWS.map((view) => (
            <a key={view} href={`#${view}`} aria-current={view === route.view ? "page" : undefined}>
              {capitalised(view)}
            </a>
          ))}
        </nav>
      )}
      <button
        type="button"
        class="quiet"
        aria-label={invitation}
        title={invitation}
        onClick={switchTheme}
      >
        <Icon name={theme === "dark" ? "sun" : "moon"} />
      </button>
    </header>
  );
}

export function App() {
  const preferences = useStoredPreferences();
  const [route, setRoute] = useState(() => readRoute(location.hash));
  useLayoutEffect(() => {
    const follow = () => {
      setRoute(readRoute(location.hash));
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    document.title = `${capitalised(route.view)} · Gridwright`;
  }, [route.view]);
  return (
    <PreferencesContext.Provider value={preferences}>
      <Masthead route={route} />
      <main>
        <CurrentView key={route.link ?? route.view} route={route} />
      </main>
    </PreferencesContext.Provider>
  );
}
