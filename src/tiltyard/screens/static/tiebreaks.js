// Choosing tie-breaks from a list in words. The list is drawn from the form's field of codes, and written back to it.

/** A list needs a code, or it would mean the usual ones. Points alone leave ties unbroken. */
const NONE = "PTS";
/** A limit's code counts half points. */
const STEPS_A_POINT = 2;

const fieldOf = (box) => box.querySelector(".typed input");
const listOf = (box) => box.querySelector(".listed ol");
const codesIn = (text) => text.toUpperCase().match(/[^,;\s]+/g) ?? [];
const shownCodes = (box) => [...listOf(box).children].map((row) => row.dataset.code);
const offerOf = (box, name) => [...box.querySelector(".adding select").options].find(({ value }) => value === name);
const controlOf = (label) => label.querySelector("input, select");
const modifiersOf = (row) => [...row.querySelectorAll("[data-modifier]")];

/** A tie-break's name in the chosen sport, such as "Goal difference". */
function wordsOf(box, name, code) {
  const offer = offerOf(box, name);
  return JSON.parse(offer?.dataset.names ?? "{}")[fieldOf(box).form.elements.sport?.value] ?? offer?.text ?? code;
}

function usualCodes(box) {
  const { ranking, system: systems } = fieldOf(box).form.elements;
  const ofRule = ranking?.selectedOptions[0]?.dataset.codes;
  if (ofRule) return codesIn(ofRule);
  const system = systems?.[0].closest(".unchosen") ? undefined : systems?.value;
  const lists = [...box.querySelectorAll("[data-usual]")];
  return codesIn((lists.find(({ dataset }) => dataset.system === system) ?? lists[0]).dataset.usual);
}

/** The usual tie-breaks, if they are left as they were, change with the pairing system. */
function chosenCodes(box) {
  const { value, defaultValue, form } = fieldOf(box);
  const system = form.querySelector("[name=system][checked]")?.value;
  const wasUsual = box.querySelector(`[data-system="${system}"]`)?.dataset.usual === defaultValue;
  const codes = codesIn(value);
  if (!codes.length || (wasUsual && value === defaultValue)) return usualCodes(box);
  return codes.join() === NONE ? [] : codes;
}

function rowFor(box, code) {
  const [name, ...modifiers] = code.split(/[-/](?=[A-Z])/);
  const offer = offerOf(box, name);
  const row = box.querySelector("[data-row]").content.firstElementChild.cloneNode(true);
  Object.assign(row.dataset, { code, name, words: wordsOf(box, name, code) });
  row.querySelector(".aside").textContent = offer?.dataset.meaning ?? "";
  const cuts = [...box.querySelectorAll("[data-cuts]")].find(({ dataset }) => dataset.cuts === name);
  if (cuts) row.querySelector("select").append(cuts.content.cloneNode(true));
  for (const label of modifiersOf(row)) {
    const [letter, control] = [label.dataset.modifier, controlOf(label)];
    const given = modifiers.find((modifier) => modifier[0].replace("M", "C") === letter);
    const suits = !("ofSports" in label.dataset) || (fieldOf(box).form.elements.sport?.value ?? "chess") !== "chess";
    if (!suits || !offer?.dataset.modifiers.includes(letter)) label.remove();
    else if (control.type === "checkbox") control.checked = Boolean(given);
    else if (given) control.value = { C: given, L: given.slice(1) / STEPS_A_POINT, U: given.slice(1) }[letter];
  }
  describe(row);
  return row;
}

/** What a control adds to its tie-break, as a modifier and in words; or nothing. */
function modifierIn(label) {
  const [{ modifier: letter, words }, control] = [label.dataset, controlOf(label)];
  if (control.type === "checkbox") return control.checked && { code: letter, words };
  if (!control.value || !control.validity.valid) return undefined;
  if (letter === "C") return { code: control.value, words: control.selectedOptions[0].text };
  const number = Number(control.value);
  const written = words.replace("{}", number.toLocaleString(document.documentElement.lang, { useGrouping: false, numberingSystem: "latn" }));
  if (letter === "U") return { code: `U${number}`, words: written };
  return number && { code: `L${number > 0 ? "+" : ""}${number * STEPS_A_POINT}`, words: written };
}

function describe(row) {
  const given = modifiersOf(row).map(modifierIn).filter(Boolean);
  const cut = /^[CM]/.test(given[0]?.code ?? "") && given.shift().words;
  const asides = given.length && `(${given.map(({ words }) => words).join(", ")})`;
  const name = [row.dataset.words, cut, asides].filter(Boolean).join(" ");
  row.querySelector("b").textContent = name;
  for (const button of row.querySelectorAll("[data-step]")) button.ariaLabel = `${button.title}: ${name}`;
}

function markEnds(box) {
  for (const row of listOf(box).children) {
    row.querySelector("[data-step=up]").ariaDisabled = !row.previousElementSibling;
    row.querySelector("[data-step=down]").ariaDisabled = !row.nextElementSibling;
  }
  box.querySelector(".restore").hidden = shownCodes(box).join() === usualCodes(box).join();
}

/** Safari shows a hidden option, so those that do not suit the sport are disabled too. */
function nameOffers(box) {
  for (const offer of box.querySelectorAll(".adding [data-sports]")) {
    offer.disabled = offer.hidden;
    if (offer.dataset.names) offer.text = wordsOf(box, offer.value);
  }
}

function draw(box) {
  nameOffers(box);
  const codes = chosenCodes(box);
  const isStale = [...listOf(box).children].some(({ dataset }) => dataset.words !== wordsOf(box, dataset.name, dataset.code));
  if (isStale || codes.join() !== shownCodes(box).join()) listOf(box).replaceChildren(...codes.map((code) => rowFor(box, code)));
  markEnds(box);
}

const drawAll = () => document.querySelectorAll(".tiebreaks").forEach(draw);

/** The event tells the page's other scripts, as typing would. */
function write(box) {
  fieldOf(box).value = shownCodes(box).join(",") || NONE;
  fieldOf(box).dispatchEvent(new Event("input", { bubbles: true }));
}

const STEPS = {
  // The neighbour is moved, so that the pressed button keeps the focus.
  up: (box, row) => row.previousElementSibling && row.after(row.previousElementSibling),
  down: (box, row) => row.nextElementSibling && row.before(row.nextElementSibling),
  remove(box, row) {
    const neighbour = row.nextElementSibling ?? row.previousElementSibling;
    (neighbour?.querySelector("[data-step=remove]") ?? box.querySelector(".adding select")).focus();
    row.remove();
  },
  add(box) {
    const select = box.querySelector(".adding select");
    if (select.value) listOf(box).append(rowFor(box, select.value));
    select.value = "";
    select.focus();
  },
  restore(box) {
    listOf(box).replaceChildren(...usualCodes(box).map((code) => rowFor(box, code)));
    box.querySelector(".listed summary").focus();
  },
};

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".tiebreaks [data-step]");
  if (!button) return;
  const box = button.closest(".tiebreaks");
  const before = shownCodes(box).join();
  STEPS[button.dataset.step](box, button.closest(".listed li"));
  if (shownCodes(box).join() === before) return;
  write(box);
  const names = [...listOf(box).querySelectorAll("b")].map((name, place) => `${place + 1}. ${name.textContent}`);
  box.querySelector("[role=status]").textContent = names.join("; ");
});

document.addEventListener("input", ({ target }) => {
  const row = target.closest(".tiebreaks .listed li");
  if (!row) return drawAll();
  const modifiers = modifiersOf(row).map(modifierIn).filter(Boolean);
  row.dataset.code = [row.dataset.name, ...modifiers.map(({ code }) => code)].join("/");
  describe(row);
  write(row.closest(".tiebreaks"));
});

// Whoever chooses one and saves the form at once means to add it.
document.addEventListener(
  "submit",
  ({ target }) => {
    for (const select of target.querySelectorAll(".tiebreaks .adding select")) if (select.value) select.nextElementSibling.click();
  },
  true,
);

// A browser can only point at a bad number that is in view.
document.addEventListener(
  "invalid",
  ({ target }) => {
    if (!target.closest(".tiebreaks")) return;
    for (let fold = target; (fold = fold.parentElement.closest("details")); ) fold.open = true;
  },
  true,
);

// A reset empties the rows' controls too, so they are drawn anew.
document.addEventListener("reset", ({ target }) => {
  for (const box of target.querySelectorAll(".tiebreaks")) listOf(box).replaceChildren();
  setTimeout(drawAll);
});

// A draft may be put back into the field without an event, but the list is in a fold that has yet to open.
document.addEventListener("toggle", drawAll, true);
for (const type of ["morphed", "shown", "followed", "restored", "DOMContentLoaded"]) document.addEventListener(type, drawAll);
drawAll();
