// A game that the bot keeps needs none of the studio's code, so each page is fetched by itself.
const isBotGame =
  new URLSearchParams(location.search).has("frame_id") || location.hash.startsWith("#link=");

(isBotGame ? import("./activity/main.tsx") : import("./app.tsx")).then(({ start }) =>
  start(document.getElementById("studio") as HTMLElement),
);
