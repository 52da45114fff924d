// The drawing of a bracket: following a player, zooming, panning with a mouse, and printing on several sheets.

const ZOOM = { step: 1.3, most: 1.7, leastAtFirst: 0.85 };
const DRAG_PIXELS = 5;
/** How much of the drawing a printed sheet takes at a legible size. */
const SHEET = { long: 1700, short: 1200, margin: 32 };

const figure = () => document.getElementById("bracket");
const viewOf = (shown) => shown.querySelector(".bracket-view");
const drawingOf = (shown) => shown.querySelector(".bracket-view > svg");
const sizeOf = (shown) => drawingOf(shown).viewBox.baseVal;

/** By address, so that it outlasts both a change in place and a visit to another screen. */
const looks = new Map();
function look() {
  const address = `tiltyard:bracket:${location.pathname}${location.hash.split("?")[0]}`;
  if (!looks.has(address)) looks.set(address, inSession((kept) => JSON.parse(kept.getItem(address))) ?? { player: "", zoom: 1, ...whereThePlayIs(), ...nearlyFitting() });
  return looks.get(address);
}

/** A browser may be set to keep nothing. */
function inSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** The first table in play, or else the last one played, unless that is in view anyway. */
function whereThePlayIs() {
  const box = figure().querySelector(".is-playing") ?? [...figure().querySelectorAll(".is-done")].at(-1);
  if (!box) return { left: 0, top: 0 };
  const [{ e, f }, { width, height }, view] = [box.transform.baseVal[0].matrix, box.getBBox(), viewOf(figure())];
  const shift = (start, length, room) => (start + length > room ? start - (room - length) / 2 : 0);
  return { left: shift(e, width, view.clientWidth), top: shift(f, height, view.clientHeight) };
}

/** A drawing that is only a little too wide begins a little smaller. */
function nearlyFitting() {
  const zoom = viewOf(figure()).clientWidth / sizeOf(figure()).width;
  return zoom < 1 && zoom >= ZOOM.leastAtFirst ? { zoom, left: 0 } : {};
}

/** Mark a player's seats and lines, and nobody else's. */
function light(player) {
  for (const part of figure().querySelectorAll(`.lit:not([data-player="${player}"])`)) part.classList.remove("lit");
  for (const part of figure().querySelectorAll(`[data-player="${player}"]:not(.lit)`)) part.classList.add("lit");
}

function restore() {
  const shown = figure();
  if (!shown) return;
  const { player, zoom, left, top } = look();
  light(player);
  shown.querySelector("[data-follow]").value = player;
  drawingOf(shown).style.width = `${sizeOf(shown).width * zoom}px`;
  const view = viewOf(shown);
  // Setting it needlessly would stop a swipe that is still gliding.
  if (view.scrollLeft !== left || view.scrollTop !== top) view.scrollTo(left, top);
}

function change(changes) {
  Object.assign(look(), changes);
  restore();
}

function zoom(how) {
  const [view, { width, height }, before] = [viewOf(figure()), sizeOf(figure()), look().zoom];
  const room = { width: view.clientWidth, height: parseFloat(getComputedStyle(view).maxHeight) - 2 };
  const [across, whole] = [Math.min(1, room.width / width), Math.min(1, room.width / width, room.height / height)];
  const wanted = { in: before * ZOOM.step, out: before / ZOOM.step, fit: before > across ? across : before > whole ? whole : 1 }[how];
  const after = Math.max(whole, Math.min(wanted, ZOOM.most));
  const centred = (start, length) => Math.max(0, ((start + length / 2) * after) / before - length / 2);
  change({ zoom: after, left: centred(view.scrollLeft, view.clientWidth), top: centred(view.scrollTop, view.clientHeight) });
}

/** Bring the player's latest seat to the middle. */
function follow(player) {
  change({ player });
  const seat = [...figure().querySelectorAll(".seat.lit")].at(-1)?.getBoundingClientRect();
  const view = viewOf(figure());
  const frame = view.getBoundingClientRect();
  if (seat) view.scrollBy(seat.x + seat.width / 2 - frame.x - frame.width / 2, seat.y - frame.y - frame.height / 2);
}

let drag;
document.addEventListener("pointerdown", ({ target, pointerType, button, x, y }) => {
  const view = pointerType === "mouse" && !button && target.closest(".bracket-view > svg")?.parentElement;
  drag = view && { view, x, y, left: view.scrollLeft, top: view.scrollTop };
});
document.addEventListener("pointermove", ({ buttons, x, y }) => {
  if (!drag || !buttons) return;
  drag.moved ||= Math.hypot(x - drag.x, y - drag.y) > DRAG_PIXELS;
  if (!drag.moved) return;
  drag.view.classList.add("dragged");
  drag.view.scrollTo(drag.left + drag.x - x, drag.top + drag.y - y);
});
document.addEventListener("pointerup", () => drag && drag.view.classList.remove("dragged"));
document.addEventListener("dragstart", (event) => drag && event.preventDefault());

document.addEventListener("click", (event) => {
  if (drag?.moved && event.detail) return event.preventDefault();
  if (!event.target.closest("#bracket")) return;
  const button = event.target.closest("[data-zoom]");
  if (button) zoom(button.dataset.zoom);
  // A name leads to its player, whose path is then lit on coming back. A tap beside the tables puts it out.
  const link = event.target.closest("a");
  if (event.target.closest(".bracket-view") && (!link || link.dataset.player)) change({ player: link?.dataset.player ?? "" });
});
for (const type of ["pointerover", "focusin"]) {
  document.addEventListener(type, ({ target, pointerType }) => {
    if (pointerType !== "touch" && figure()) light(target.closest("#bracket .seat")?.dataset.player ?? look().player);
  });
}
// A browser leaves a table that has the focus where it is, if any sliver of it shows.
document.addEventListener("focusin", ({ target }) => {
  if (target.matches(".bracket-view a:focus-visible")) target.scrollIntoView({ block: "nearest", inline: "nearest" });
});
document.addEventListener("change", ({ target }) => target.matches("[data-follow]") && follow(target.value));
document.addEventListener("keydown", ({ key, target }) => key === "Escape" && target.closest("#bracket") && change({ player: "" }));
document.addEventListener(
  "scroll",
  ({ target }) => target.matches?.("#bracket .bracket-view") && Object.assign(look(), { left: target.scrollLeft, top: target.scrollTop }),
  true,
);

// A bracket too large to read on one sheet is followed by its parts, enlarged.
addEventListener("beforeprint", () => {
  const shown = figure();
  if (!shown || shown.querySelector(".bracket-sheet")) return;
  const [drawing, size] = [drawingOf(shown), sizeOf(shown)];
  const landscape = shown.classList.toggle("landscape", size.width > size.height * 1.2);
  const [width, height] = landscape ? [SHEET.long, SHEET.short] : [SHEET.short, SHEET.long];
  if (size.width <= width * 1.2 && size.height <= height) return;
  const boxes = [...drawing.querySelectorAll(".box, .resting")].map((part) => {
    const [{ e: x, f: y }, frame] = [part.transform.baseVal[0].matrix, part.querySelector("rect")];
    return { part, x, y, right: x + frame.width.baseVal.value, bottom: y + frame.height.baseVal.value };
  });
  for (let due = boxes; due.length; ) {
    const x = Math.min(...due.map((box) => box.x)) - SHEET.margin;
    const across = (box) => box.x > x && box.right < x + width;
    const y = Math.min(...due.filter(across).map((box) => box.y)) - SHEET.margin;
    const fits = (box) => across(box) && box.y > y && box.bottom < y + height;
    due = due.filter((box) => !fits(box));
    const sheet = drawing.cloneNode();
    for (const name of ["style", "width", "height"]) sheet.removeAttribute(name);
    sheet.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    sheet.classList.add("bracket-sheet");
    const parts = [...drawing.querySelectorAll(".lines, .headings"), ...boxes.filter(fits).map((box) => box.part)];
    sheet.append(...parts.map((part) => part.cloneNode(true)));
    shown.append(sheet);
  }
});
addEventListener("afterprint", () => document.querySelectorAll(".bracket-sheet").forEach((sheet) => sheet.remove()));

addEventListener("pagehide", () => inSession((kept) => looks.forEach((seen, address) => kept.setItem(address, JSON.stringify(seen)))));
document.addEventListener("morphed", restore);
for (const main of document.querySelectorAll("main")) new MutationObserver(restore).observe(main, { childList: true });
restore();
