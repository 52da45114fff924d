// The player whom this device has pinned in a tournament. The browser keeps it, so it needs no account.

const link = () => document.getElementById("pinned");
const withoutQuery = (address) => address.split("?")[0];
/** A tournament's address may have a secret, which can be changed. */
const key = () => `tiltyard:pinned:${withoutQuery(link().dataset.tournamentHome)}`;

/** Where a browser allows no storage, a pin lasts as long as the page. */
const unstored = new Map();

export function pinned() {
  if (!link()) return undefined;
  try {
    return JSON.parse(localStorage.getItem(key())) ?? unstored.get(key());
  } catch {
    return unstored.get(key());
  }
}

function keep(player) {
  unstored.delete(key());
  try {
    if (player) localStorage.setItem(key(), JSON.stringify(player));
    else localStorage.removeItem(key());
  } catch {
    unstored.set(key(), player);
  }
}

const addressOf = ({ id }) => link().dataset.address.replace("player=0", `player=${Number(id)}`);

/** Show the pin in the header and on its button, and mark the player's rows and board. */
function mark(root) {
  const tool = root.querySelector("#pinned");
  if (!tool || !link()) return;
  if (root.querySelector("#pin-gone")) keep(undefined);
  const player = pinned();
  for (const marked of root.querySelectorAll(".is-pinned")) marked.classList.remove("is-pinned");
  tool.hidden = !player;
  if (!player) return;
  const id = Number(player.id);
  const button = root.querySelector(`[data-pin="${id}"]`);
  button?.classList.add("is-pinned");
  if (button && button.dataset.name !== player.name) keep(Object.assign(player, { name: button.dataset.name }));
  tool.href = addressOf(player);
  tool.querySelector("span").textContent = player.name;
  tool.ariaLabel = tool.dataset.label.replace("{name}", () => player.name);
  for (const name of root.querySelectorAll(`a[href$="?player=${id}"], a[href*="?player=${id}&"]`)) {
    const row = name.closest(".board, .found > li, :not(.totalled) > table > tbody > tr");
    row?.classList.add("is-pinned");
  }
  for (const game of root.querySelectorAll(`[data-players~="${id}"]`)) game.classList.add("is-pinned");
}

/** The tournament's own address opens on the pinned player. A link to one of its screens opens that screen. */
function open() {
  if (!link()) return;
  const home = withoutQuery(link().dataset.tournamentHome);
  const here = home.startsWith("#") ? location.hash : location.pathname + location.hash;
  if (pinned() && here === home && "started" in link().dataset) location.replace(addressOf(pinned()));
  else mark(document);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-pin]");
  if (!button) return;
  const { pin: id, name } = button.dataset;
  keep(button.matches(".is-pinned") ? undefined : { id, name });
  document.getElementById("pin-gone")?.remove();
  mark(document);
  if (pinned() && button.closest(".found")) link().click();
});

document.addEventListener("morphing", ({ detail: fresh }) => mark(fresh));
document.addEventListener("shown", open);
addEventListener("pageshow", () => mark(document));
addEventListener("storage", () => mark(document));
open();
