import { start } from "./app.tsx";

start(document.getElementById("studio") as HTMLElement);
