// Picking a move on the board, from those that the server lists. A board may be replaced at any time,
// so events are heard on the document, and a board's state goes away with it.
import { afterLaps, draw, drawLap, sowing } from "./sowing.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const boards = new WeakMap();

function boardOf(root) {
  if (root && !boards.has(root)) boards.set(root, new Board(root));
  return boards.get(root);
}

class Board {
  constructor(root) {
    Object.assign(this, JSON.parse(root.dataset.bao), { root, field: root.closest("form")?.elements.move });
    this.caption = root.querySelector(".bao-say");
    this.fitting = [];
  }

  say(words, aloud = true) {
    this.caption.ariaLive = aloud ? "polite" : "off";
    this.caption.textContent = words;
  }

  /** Show just these buttons. The keyboard's focus is not left on one that has gone. */
  offer(...selectors) {
    const focused = document.activeElement;
    const buttons = [...this.root.querySelectorAll("button")];
    for (const button of buttons) button.hidden = !selectors.some((selector) => button.matches(selector));
    if (!this.root.contains(focused)) return;
    const next = buttons.find((button) => !button.hidden && button.matches(".bao-choice, [data-do=next]"));
    if (next || focused.hidden) (next ?? this.caption).focus({ preventScroll: true });
  }

  write(move) {
    if (!this.field || this.field.value === move) return;
    this.field.value = move;
    this.writing = true;
    this.field.dispatchEvent(new Event("input", { bubbles: true }));
    this.writing = false;
  }

  /** Back to the position, with `moves` still to choose from. */
  narrow(moves) {
    clearTimeout(this.timer);
    this.fitting = moves;
    draw(this.root, this.piles, this.scene);
    this.root.classList.remove("is-changed");
    this.root.classList.toggle("is-picking", moves.length > 0);
    for (const hole of this.root.querySelectorAll("[data-hole]")) {
      hole.classList.toggle("is-picked", hole.dataset.hole === moves[0]?.hole);
    }
  }

  rest() {
    this.narrow([]);
    this.say(this.root.dataset.sayHole);
    this.offer("[data-do=replay]");
  }

  /** Sow `laps` from `scene`, and then call `done`, however the showing ends. */
  play(scene, laps, done, stepwise = false) {
    this.root.classList.add("is-changed");
    this.skip = () => {
      clearTimeout(this.timer);
      done();
    };
    if (stepwise) {
      let n = 0;
      this.next = () => {
        if (n === laps.length) return done();
        drawLap(this.root, this.piles, afterLaps(scene, laps.slice(0, n)), laps[n]);
        this.say(laps[n++].say);
      };
      this.offer("[data-do=next]", "[data-do=skip]");
      return this.next();
    }
    if (calm.matches) return done();
    this.offer("[data-do=skip]", ...(this.fitting.length ? ["[data-do=again]"] : []));
    const steps = sowing(this.root, this.piles, scene, laps, (words) => this.say(words, false));
    const step = () => {
      if (!this.root.isConnected) return;
      const { value: milliseconds, done: over } = steps.next();
      if (over) done();
      else this.timer = setTimeout(step, milliseconds);
    };
    step();
  }

  /** The laps before `from` have been shown already. */
  preview(move, from = 0, then = () => this.ready(move)) {
    this.play(afterLaps(this.scene, move.laps.slice(0, from)), move.laps.slice(from), () => {
      draw(this.root, this.piles, afterLaps(this.scene, move.laps, move.marks));
      then();
    });
  }

  ready(move) {
    this.say(move.say);
    this.offer("[data-do=again]");
  }

  settle(move, from) {
    this.write(move.spellings[0]);
    this.preview(move, from);
  }

  pickHole(hole) {
    this.write("");
    this.narrow(this.moves.filter((move) => move.hole === hole));
    const { sign } = this.fitting[0];
    if (this.fitting.every((move) => move.sign === sign)) return this.pickWay(sign);
    this.say(this.root.dataset.sayWay);
    this.offer(`[data-from="${hole}"]`, "[data-do=again]");
  }

  pickWay(sign) {
    this.narrow(this.fitting.filter((move) => move.sign === sign));
    if (this.fitting.length === 1) return this.settle(this.fitting[0], 0);
    this.preview(this.atHouse(false), 0, () => {
      this.say(this.root.dataset.sayHouse);
      this.offer("[data-do=stop]", "[data-do=safari]", "[data-do=again]");
    });
  }

  atHouse(safari) {
    return this.fitting.find((move) => move.safari === safari);
  }

  stop() {
    this.settle(this.atHouse(false), this.atHouse(false).laps.length);
  }

  safari() {
    this.settle(this.atHouse(true), this.atHouse(false).laps.length);
  }

  again() {
    const [before] = this.fitting;
    this.write("");
    this.rest();
    this.root.querySelector(`[data-hole="${before?.hole}"]`)?.focus({ preventScroll: true });
  }

  replay() {
    const { scene, laps, say } = this.last;
    const done = () => {
      this.rest();
      if (!this.moves.length) this.say(say);
    };
    this.play(scene, laps, done, calm.matches);
  }

  typed(text) {
    const move = this.moves.find(({ spellings }) => spellings.includes(text.trim()));
    if (!move) return this.rest();
    this.narrow([move]);
    this.preview(move);
  }
}

document.addEventListener("click", ({ target }) => {
  const board = boardOf(target.closest("[data-bao]"));
  const asked = target.closest("[data-hole], [data-way], [data-do]")?.dataset;
  if (!board || !asked) return;
  if (asked.hole) board.pickHole(asked.hole);
  else if (asked.way) board.pickWay(asked.way);
  else board[asked.do]();
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const board = boardOf(target.closest("[data-bao]"));
  if (!board || event.ctrlKey || event.metaKey || event.altKey) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (key === "Escape" && board.caption) {
    if (board.fitting.length) board.again();
    else board.rest();
  } else if (target.dataset.hole && (key === "Enter" || key === " ")) {
    board.pickHole(target.dataset.hole);
  } else if (step && target.matches("[data-hole], .bao-choice")) {
    const row = [...board.root.querySelectorAll(target.dataset.hole ? "[data-hole]" : ".bao-choice:not([hidden])")];
    row[row.indexOf(target) + step]?.focus();
  } else return;
  event.preventDefault();
});

document.addEventListener("input", ({ target }) => {
  const board = target.name === "move" && boardOf(target.form?.querySelector("[data-bao].is-moving"));
  if (board && !board.writing) board.typed(target.value);
});
