import { render } from "preact";
import { App } from "./app.tsx";

render(<App />, document.getElementById("studio") as HTMLElement);

// There is no service worker on plain HTTP, nor in some private windows; the studio runs without.
addEventListener("load", () => {
  // Inside the browser extension the files are on the device already.
  if (!location.protocol.startsWith("http")) return;
  navigator.serviceWorker?.register("./service-worker.js").catch(() => undefined);
});
