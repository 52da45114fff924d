// Going to a board by its number. The field in the round's heading takes the digits.

/** Whether a result that is typed next returns to the field, for the next slip. */
let fromField = false;

const field = () => document.getElementById("jump");

function boardSought() {
  const number = Number(field()?.value.replace(/[০-৯]/g, (digit) => digit.charCodeAt(0) - "০".charCodeAt(0)));
  return document.getElementById(`board-${number}`);
}

function mark() {
  const board = boardSought();
  for (const other of document.querySelectorAll(".sought")) other.classList.remove("sought");
  board?.classList.add("sought");
  return board;
}

function start() {
  field().focus({ preventScroll: true });
  field().select();
}

/** For a key that enters no result: a digit begins a board's number, and B or # asks for one. */
export function jumpBy(event) {
  if (!field()?.offsetParent) return;
  const asks = event.key === "#" || event.code === "KeyB";
  if (asks) event.preventDefault();
  if (asks || /^[1-9১-৯]$/.test(event.key)) start();
}

/** After a result by key. True if the focus went back to the field. */
export function jumpAgain(board) {
  if (!fromField || board !== boardSought()) return false;
  start();
  return true;
}

document.addEventListener("input", ({ target }) => {
  if (target === field()) mark()?.scrollIntoView({ block: "center" });
});

document.addEventListener("keydown", (event) => {
  if (event.target !== field()) return;
  if (event.key === "Escape") {
    fromField = false;
    field().value = "";
    field().blur();
    mark();
  }
  if (event.key !== "Enter") return;
  event.preventDefault();
  const board = mark();
  fromField = Boolean(board);
  const choices = ['[aria-pressed="true"]', "[aria-pressed]", "a"].map((selector) => board?.querySelector(selector));
  if (!board) field().select();
  // A board that has boxes for its score takes the focus into them.
  else if (board.dispatchEvent(new Event("sought", { bubbles: true, cancelable: true }))) choices.find(Boolean).focus();
});

document.addEventListener("morphed", mark);
