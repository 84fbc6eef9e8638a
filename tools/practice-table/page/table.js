/** Two clients of one world, each in its own frame. Both stay connected, and one is shown. */
import { seed } from "./seed.js";

const frames = [...document.querySelectorAll("iframe")];
const [gm, player] = frames;
const status = document.getElementById("status");
let theme = "dark";

async function join(frame) {
  frame.src = `/game?${new URLSearchParams({ world: "practice", user: frame.name, theme })}`;
  await new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
  await frame.contentWindow.standIn.ready;
}

function offer(kind, choose) {
  const buttons = document.querySelectorAll(`[data-${kind}]`);
  for (const button of buttons) {
    button.addEventListener("click", () => {
      for (const other of buttons) other.ariaPressed = String(other === button);
      choose(button.dataset[kind]);
    });
  }
}

offer("seat", (seat) => {
  for (const frame of frames) frame.inert = frame.name !== seat;
});
offer("theme", (chosen) => {
  theme = chosen;
  document.body.className = `theme-${theme}`;
  for (const frame of frames) frame.contentWindow.standIn?.setTheme(theme);
});
// Keys such as T must reach the seat that the pointer is on.
for (const frame of frames) frame.addEventListener("pointerenter", () => frame.contentWindow.focus());

try {
  await join(gm);
  // Joining again opens the world as a returning GM would find it, with no first-run welcome.
  if (await seed(gm.contentWindow)) await join(gm);
  await join(player);
  status.hidden = true;
  gm.contentWindow.focus();
} catch (error) {
  status.textContent = `The table could not be set: ${error.message}`;
  throw error;
}
