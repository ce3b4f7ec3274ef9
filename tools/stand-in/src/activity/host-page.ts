const STYLE = `
* { box-sizing: border-box; }
body {
  display: grid; grid-template-rows: auto 1fr; height: 100dvh; margin: 0;
  font: 14px system-ui, sans-serif; color: #dbdee1; background: #313338;
}
header { display: flex; flex-wrap: wrap; gap: 8px 16px; align-items: center; padding: 8px 12px; background: #1e1f22; }
header span { flex: 1; }
header a { color: #8ab6ff; }
iframe { width: 100%; height: 100%; border: 0; }
body:has(#phone:checked) iframe { place-self: center; width: 390px; max-height: 780px; border-radius: 16px; }
body:has(#small:checked) iframe { place-self: end; width: 320px; height: 180px; margin: 16px; border-radius: 12px; }
@media (width < 600px) { body { display: block; } header { display: none; } }`;

// Messages are [opcode, payload]. Opcode 0 is the SDK's handshake, and 1 is everything else.
const SCRIPT = `
const frame = document.querySelector("iframe").contentWindow;
const send = (payload) => frame.postMessage([1, { evt: null, nonce: null, ...payload }], origin);
const dispatch = (evt, data) => send({ cmd: "DISPATCH", evt, data });

addEventListener("message", async ({ source, data: [opcode, { cmd, args, evt, nonce }] }) => {
  if (source !== frame) return;
  if (opcode === 0) return dispatch("READY", { v: 1, config: { api_endpoint: "", environment: "" } });
  if (cmd === "SUBSCRIBE") return send({ cmd, nonce, data: { evt } });
  const answer = await fetch(location.href, { method: "POST", body: JSON.stringify({ cmd, args }) });
  if (answer.ok) send({ cmd, nonce, data: await answer.json() });
  else send({ cmd, nonce, evt: "ERROR", data: { code: 4002, message: await answer.text() } });
});

const member = new URLSearchParams(location.search).get("as") || "you";
document.querySelector("b").textContent = member;
document.querySelector("a").search = "as=" + (["Bo", "Cy", "Di"][["Bo", "Cy"].indexOf(member) + 1]);
document.querySelector("#small").onchange = ({ target }) =>
  dispatch("ACTIVITY_LAYOUT_MODE_UPDATE", { layout_mode: Number(target.checked) });`;

/** The page that stands in for Discord's client. `query` is what Discord gives the frame. */
export function hostPage(query: URLSearchParams): string {
  return `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="/icon.svg">
<title>A stand-in for Discord</title>
<style>${STYLE}</style>
<header>
  <span>A stand-in for Discord. You are signed in as <b></b>.</span>
  <label><input id="phone" type="checkbox"> Phone</label>
  <label><input id="small" type="checkbox"> Picture-in-picture</label>
  <a href="/discord" target="_blank">Join as another member</a>
</header>
<iframe title="Gridwright" src="/?${query}"></iframe>
<script type="module">${SCRIPT}</script>
</html>`;
}
