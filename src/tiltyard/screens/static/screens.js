// What every screen does in the browser, whatever hosts it: keys, menus and printing.
import { jumpAgain, jumpBy } from "./jump.js";
import "./pinning.js";
import "./projector.js";
import "./roster.js";
import "./round_clock.js";
import "./score_entry.js";
import "./scores.js";
import "./searching.js";
import "./sport_fields.js";
import "./tiebreaks.js";
import "./timetable.js";

const DOUBLE_TAP = { milliseconds: 400, pixels: 24 };

/** The latest click or tap, as opposed to a key. */
let pointed;

/** Show a button as the chosen one of its group, before anything has confirmed it. */
export function press(button) {
  const group = button.closest("[data-board], form");
  for (const other of group.querySelectorAll("[aria-pressed]")) {
    other.setAttribute("aria-pressed", other === button);
  }
  group.classList.remove("unusual");
}

export function inLocalTime(root) {
  for (const field of root.querySelectorAll("[data-own-zone]")) {
    field.defaultValue ||= document.documentElement.dataset.zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  }
  const times = root.querySelectorAll("time[datetime]");
  if (!times.length) return;
  const timeZone = document.documentElement.dataset.zone; // the device's, unless the reader chose one
  // In the style of the dates that come written: the day first, the month in letters, and 24 hours.
  const locale = document.documentElement.lang.replace(/^en$/, "en-GB");
  const parts = { day: "numeric", month: "short", year: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
  const format = new Intl.DateTimeFormat(locale, { ...parts, timeZone });
  for (const time of times) time.textContent = format.format(new Date(time.dateTime));
}

const isOpen = (board) => !board.matches(".unusual") && !board.querySelector('[aria-pressed="true"]');

const nextOpen = (boards, after) => boards.slice(boards.indexOf(after) + 1).find(isOpen) ?? boards.find(isOpen);

function focusOn(board) {
  pointed = undefined;
  (board?.querySelector('[aria-pressed="true"]') ?? board?.querySelector("[aria-pressed]"))?.focus();
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeMenus();
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input, textarea, select") || event.defaultPrevented) return;
  if (event.key === "Enter" && event.target.id === "next") event.target.querySelector(".primary").click();
  const boards = [...document.querySelectorAll("[data-board]")];
  const focused = event.target.closest("[data-board]");
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step && focused) {
    event.preventDefault();
    focusOn(boards[boards.indexOf(focused) + step]);
    return;
  }
  // A board that was just clicked has the focus too, but then the next open one is meant.
  const board = event.target === pointed?.control ? nextOpen(boards, focused) : (focused ?? nextOpen(boards));
  const button = [...(board?.querySelectorAll("[aria-keyshortcuts]") ?? [])].find((candidate) =>
    candidate.getAttribute("aria-keyshortcuts").split(" ").includes(event.key),
  );
  if (!button) return jumpBy(event);
  if (event.repeat) return;
  event.preventDefault();
  button.click();
  if (jumpAgain(board)) return;
  const next = nextOpen(boards, board);
  if (next) focusOn(next);
  else document.getElementById("next")?.focus();
});

// The first tap of a double tap may put another button under the finger. The second is not meant for that.
document.addEventListener(
  "click",
  (event) => {
    if (!event.detail) return;
    const [before, { timeStamp, x, y }] = [pointed, event];
    const control = event.target.closest("a, button");
    pointed = { control, timeStamp, x, y, moves: control && !control.matches("[data-board] button") };
    const near = before && Math.hypot(x - before.x, y - before.y) < DOUBLE_TAP.pixels;
    const again = event.detail > 1 || (event.pointerType === "touch" && near && timeStamp - before.timeStamp < DOUBLE_TAP.milliseconds);
    if (!again || !before?.moves) return;
    pointed.moves = true;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

function closeMenus(except) {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open &&= menu === except;
}

document.addEventListener("click", (event) => {
  const target = event.target;
  closeMenus(target.closest(".menu > summary, .menu .address")?.closest(".menu")); // a tap selects an address
  if (target.closest("[data-print]")) print();
  if (target.closest("[data-full-screen]")) document.documentElement.requestFullscreen?.();
  target.closest("[data-dismiss]")?.closest(".message").remove();
  const link = target.closest("[data-window]");
  // A window of its own, not a tab, so that it can be dragged to the other screen.
  if (link && open(link.href, link.target, "popup,width=1280,height=720")) event.preventDefault();
});

document.addEventListener(
  "submit",
  (event) => {
    const question = event.target.dataset.confirm;
    if (question && !confirm(question)) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);
