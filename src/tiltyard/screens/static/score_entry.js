// Typing a score into the boxes of `score_entry.html`. Python checks it, and has put into the page all that is looked up here.
import { jumpAgain } from "./jump.js";

const BOX = ".score-boxes input:not([type=checkbox])";

/** The set box that each form's two buttons are about: the one that last had the focus. */
const currentSets = new WeakMap();
/** What each form held when it was sent. */
const sent = new WeakMap();

const boxesOf = (form) => [...form.querySelectorAll(BOX)];
const setsOf = (form) => [...form.querySelectorAll("[data-rule]")];
const held = (form) => boxesOf(form).map(({ value }) => value).join("|");
const isChanged = (form) => [...form.querySelectorAll(".score-boxes input")].some((box) => (box.type === "checkbox" ? box.checked !== box.defaultChecked : box.value !== box.defaultValue));
const openerOf = (form) => (form.matches(".opened") ? form.previousElementSibling : undefined);
const currentSet = (form) => currentSets.get(form) ?? setsOf(form).find((box) => !box.value) ?? setsOf(form)[0];
const inAsciiDigits = (text) => text.replace(/[০-৯]/g, (digit) => digit.charCodeAt(0) - "০".charCodeAt(0));

function goTo(box) {
  box?.focus();
  box?.select?.();
}

/** Open a board's boxes and put the focus in the first. False if it has none. */
function focusBoxes(board) {
  const form = board?.querySelector("form:has(.score-boxes)");
  if (!form) return false;
  openerOf(form)?.setAttribute("open", "");
  goTo(boxesOf(form)[0]);
  return true;
}

/** Leave a board. Its boxes close, unless they hold something that has not been saved. */
function leave(form) {
  if (!isChanged(form) && !form.querySelector(".refusal").textContent) openerOf(form)?.removeAttribute("open");
}

// Sets

/** A box as a set that this side won, in both figures if the page has them. Nothing if it holds no set. */
function wonBy(box, side) {
  const [, one, other, tiebreak = ""] = inAsciiDigits(box.value.trim()).match(/^[-−]?(\d+)(?:[-–:.,](\d+))?(\(\d+\))?$/) ?? [];
  if (!one) return undefined;
  const losing = Math.min(one, other ?? one);
  const winning = other ? Math.max(one, other) : JSON.parse(box.closest("[data-winning]").dataset.winning)[box.dataset.rule][losing];
  if (winning === undefined) return `${side ? "-" : ""}${losing}${tiebreak}`;
  return (side ? `${losing}–${winning}` : `${winning}–${losing}`) + tiebreak;
}

/** As on a scorer's sheet, a figure alone is the first side's set, and with a minus the second's. */
function fillIn(box) {
  const [, minus, alone] = inAsciiDigits(box.value.trim()).match(/^([-−]?)(\d+(?:\(\d+\))?)$/) ?? [];
  if (alone) box.value = wonBy(box, minus ? 1 : 0);
  else if (/^\d+[-:.,]\d+$/.test(box.value)) box.value = box.value.replace(/\D/, "–");
}

function nextSet(box) {
  const sets = setsOf(box.form);
  goTo(sets[sets.indexOf(box) + 1] ?? box.form.querySelector("[data-save]"));
}

/** Bring what depends on the typing up to date. An update of the page takes it away, so this follows each. */
function mark(form) {
  form.querySelector(".score-boxes").classList.toggle("changed", isChanged(form));
  for (const button of form.querySelectorAll("[data-set-winner]")) {
    button.lastElementChild.textContent = wonBy(currentSet(form), Number(button.dataset.setWinner)) ?? "";
  }
  for (const tiebreak of form.querySelectorAll("[data-tiebreak-at]")) {
    const set = tiebreak.closest("div").querySelector("[data-rule]");
    const isDue = wonBy(set, 1)?.split("–")[0] === tiebreak.dataset.tiebreakAt && !set.value.includes("(");
    tiebreak.parentElement.classList.toggle("due", isDue || Boolean(tiebreak.value));
  }
}

document.addEventListener("focusin", ({ target }) => {
  if (!target.matches(BOX)) return;
  if (target.matches("[data-rule]")) currentSets.set(target.form, target);
  target.select();
  mark(target.form);
});

document.addEventListener("focusout", ({ target }) => {
  if (!target.matches("[data-rule]") || !document.hasFocus()) return;
  fillIn(target);
  mark(target.form);
});

// The box keeps the focus, or a phone's pad would close and open again.
document.addEventListener("mousedown", (event) => event.target.closest("[data-set-winner]") && event.preventDefault());

document.addEventListener("click", (event) => {
  const opener = event.target.closest(".score-opener:not([open])");
  if (opener) {
    event.preventDefault();
    return void focusBoxes(opener.parentElement); // within the tap, or a phone would not show its pad
  }
  const button = event.target.closest("[data-set-winner]");
  if (!button) return;
  const box = currentSet(button.form);
  const won = wonBy(box, Number(button.dataset.setWinner));
  if (!won) return goTo(box);
  box.value = won;
  forgetRefusal(box.form);
  nextSet(box);
  mark(box.form);
});

/** A whole score that is pasted or typed is dealt out over the boxes. Python reads one that stays in the first too. */
function dealOut(box) {
  if (box.matches("[data-rule]")) {
    const words = box.value.trimStart().replace(/(\d) *([-–:]) +(?=\d)/g, "$1$2").split(/[,;]?\s+/);
    const onward = setsOf(box.form).slice(setsOf(box.form).indexOf(box));
    if (words.length < 2 || words.length > onward.length || !words.every((word) => /^(\[?[-−]?\d|$)/.test(word))) return;
    // A space only moves on, but a pasted score replaces all the sets from here.
    const replaced = words.length === 2 && !words[1] ? [box] : onward;
    replaced.forEach((each, place) => (each.value = words[place] ?? ""));
    replaced.forEach(fillIn);
    return goTo(onward[words.length - 1]);
  }
  const [, first, rest] = box.value.match(/^\s*([-−]?[\d০-৯]+)\s*[-–:.,\s]\s*(.*)$/) ?? [];
  const second = box.form.elements[box.name.replace(/first$/, "second")];
  if (!first || second === box) return;
  [box.value, second.value] = [first, rest];
  second.focus();
  second.setSelectionRange(rest.length, rest.length);
}

document.addEventListener("input", ({ target }) => {
  if (!target.closest(".score-boxes")) return;
  const { form } = target;
  if (target.matches(BOX)) dealOut(target);
  const { first, second } = form.elements;
  if (first?.value && first.value === second.value) form.querySelector(".overtime")?.setAttribute("open", "");
  forgetRefusal(form);
  mark(form);
});

// From board to board

const typedBoards = () => [...document.querySelectorAll("[data-typed]")];
const isWaiting = (board) => board.matches("[data-typed=open]") && !sent.has(board.querySelector("form"));

function moveOn(board) {
  if (matchMedia("(hover: none)").matches) return document.activeElement.blur(); // on a phone, results come in any order
  if (jumpAgain(board)) return;
  const [boards, isNext] = [typedBoards(), (other) => other !== board && isWaiting(other)];
  const next = boards.slice(boards.indexOf(board) + 1).find(isNext) ?? boards.find(isNext);
  if (!focusBoxes(next)) document.getElementById("next")?.focus();
}

document.addEventListener("sought", (event) => focusBoxes(event.target) && event.preventDefault());

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (key === "Enter" && target.matches("body, h1, h2") && focusBoxes(typedBoards().find(isWaiting))) return event.preventDefault();
  if (!target.matches(".score-boxes input")) return;
  const [{ form }, board] = [target, target.closest("[data-typed]")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (step && board) {
    event.preventDefault();
    if (focusBoxes(typedBoards()[typedBoards().indexOf(board) + step])) leave(form);
  } else if (key === "Escape" && board) {
    form.reset();
    target.blur();
  } else if (key === "Enter") {
    event.preventDefault();
    if (event.repeat) return;
    const second = form.elements[target.name.replace(/first$/, "second")];
    if (second !== target && !second.value && /^\d+$/.test(target.value)) return goTo(second);
    if (!board || isChanged(form)) form.requestSubmit(form.querySelector("[data-save]"));
    if (!board) return;
    moveOn(board);
    leave(form);
  }
});

// Sending, and the answer

document.addEventListener(
  "submit",
  ({ target: form }) => {
    if (!form.querySelector(".score-boxes")) return;
    setsOf(form).forEach(fillIn);
    forgetRefusal(form);
    sent.set(form, held(form));
  },
  true,
);

/** A host resets a form once its score has been stored. */
document.addEventListener("reset", (event) => {
  const form = event.target;
  if (!form.querySelector(".score-boxes")) return;
  const asSent = sent.get(form);
  sent.delete(form);
  if (asSent !== undefined && asSent !== held(form)) return event.preventDefault(); // a correction is being typed
  // Until the new page is there, the boxes go on showing what was sent.
  if (asSent !== undefined) for (const box of boxesOf(form)) box.defaultValue = box.value;
  const opener = openerOf(form);
  if (opener && form.contains(document.activeElement)) opener.firstElementChild.focus();
  opener?.removeAttribute("open");
  if (opener || form.matches(".entry")) form.querySelector(".overtime")?.removeAttribute("open");
  currentSets.delete(form);
  forgetRefusal(form);
  setTimeout(() => mark(form));
});

function forgetRefusal(form) {
  form.querySelector(".refusal").textContent = "";
}

/** Show a refusal beside the boxes that it is about. False if it has to be a message, as one with buttons does. */
export function refuseInPlace(form, html) {
  const place = form?.isConnected && form.querySelector(".score-boxes .refusal");
  if (!place) return false;
  sent.delete(form);
  const message = new DOMParser().parseFromString(html ?? "", "text/html");
  if (message.querySelector("form") || !message.querySelector("p")) return false;
  place.textContent = [...message.querySelectorAll("p")].map(({ textContent }) => textContent).join(" ");
  openerOf(form)?.setAttribute("open", "");
  place.closest("details")?.setAttribute("open", "");
  if (form.elements.shoot_out_first?.value) form.querySelector(".overtime").open = true;
  // Whoever has gone on to another board is not pulled back: their next figures would land here.
  if (!document.activeElement.matches("input")) place.scrollIntoView({ block: "nearest" });
  return true;
}

function markAll() {
  for (const boxes of document.querySelectorAll(".score-boxes")) mark(boxes.closest("form"));
}

for (const type of ["morphed", "shown", "DOMContentLoaded"]) document.addEventListener(type, markAll);
