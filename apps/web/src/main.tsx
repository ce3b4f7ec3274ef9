import { render } from "preact";
import { App } from "./app.tsx";

render(<App />, document.getElementById("studio") as HTMLElement);

// There is no service worker on plain HTTP, nor in some private windows; the studio runs without.
addEventListener("load", () => {
  navigator.serviceWorker?.register("./service-worker.js").catch(() => undefined);
});
