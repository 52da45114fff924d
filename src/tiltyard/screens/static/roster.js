// Sorting the table of players, and editing one of its rows in place. An update keeps both.

const collator = new Intl.Collator(document.documentElement.lang, { numeric: true, sensitivity: "base" });

const tableIn = (root) => root.querySelector(".roster");
const headings = (table) => [...table.tHead.rows[0].cells];
const editedIn = (root) => root.querySelector(".roster .editing");
const isChanged = (row) => [...row.querySelectorAll("input")].some((input) => input.value !== input.defaultValue);

/** What each row held before it became fields. */
let unedited;
/** The row and the column to edit once the present one has been saved. */
let next;
/** What had the focus before an update, which may move its row. */
let focused;

/** Empty cells come last either way, and equal ones stay in start order. */
function sort(table, column, direction) {
  const sign = direction === "ascending" ? 1 : -1;
  const textOf = (cell) => cell.querySelector("input")?.defaultValue ?? cell.textContent.trim();
  const keyed = [...table.tBodies[0].rows].map((row) => ({ row, text: textOf(row.cells[column]), number: row.cells[0].textContent }));
  keyed.sort((a, b) => !a.text - !b.text || sign * collator.compare(a.text, b.text) || a.number - b.number);
  table.tBodies[0].append(...keyed.map(({ row }) => row));
  for (const heading of headings(table)) heading.removeAttribute("aria-sort");
  headings(table)[column].setAttribute("aria-sort", direction);
}

function fieldFor(heading, cell) {
  const [label, words, input] = ["label", "span", "input"].map((tag) => document.createElement(tag));
  words.textContent = heading.textContent;
  input.name = heading.dataset.field;
  input.defaultValue = cell.dataset.value ?? cell.textContent.trim();
  input.autocomplete = "off";
  input.required = input.name === "name";
  if ("numeric" in heading.dataset) input.inputMode = "numeric";
  label.append(words, input);
  return label;
}

function makeFields(row) {
  const { edit: player } = row.querySelector("[data-edit]").dataset;
  unedited = row.cloneNode(true);
  for (const heading of headings(row.closest("table"))) {
    const cell = row.cells[heading.cellIndex];
    if (heading.dataset.field) cell.replaceChildren(fieldFor(heading, cell));
  }
  const buttons = document.getElementById("row-buttons").content.cloneNode(true);
  buttons.querySelector("[name=player]").value = player;
  row.lastElementChild.replaceChildren(buttons);
  row.classList.add("editing");
  row.hidden = false;
}

function closeFields() {
  const row = editedIn(document);
  if (!row) return;
  const hadFocus = row.contains(document.activeElement);
  row.replaceChildren(...unedited.childNodes);
  row.classList.remove("editing");
  if (hadFocus) row.querySelector("[data-edit]").focus();
}

/** A row that was changed is saved first. If that is refused, it stays open. */
function edit(id, column) {
  const [open, row] = [editedIn(document), document.getElementById(id)];
  if (open && isChanged(open)) {
    next = [id, column];
    return open.querySelector("[name=player]").click();
  }
  closeFields();
  if (!row) return;
  makeFields(row);
  const input = row.cells[column].querySelector("input") ?? row.querySelector("input");
  input.focus();
  input.select();
}

document.addEventListener("click", ({ target }) => {
  const cell = target.closest(".roster :is(th, td)");
  if (!cell) return;
  const [row, sorter] = [cell.parentElement, target.closest("[data-sort]")];
  if (sorter) {
    const reversed = { ascending: "descending", descending: "ascending" }[cell.getAttribute("aria-sort")];
    sort(tableIn(document), cell.cellIndex, reversed ?? (sorter.dataset.sort || "ascending"));
  } else if (target.closest("[data-cancel]")) {
    closeFields();
  } else if (row.querySelector("[data-edit]") && !target.closest("a") && (target.closest("[data-edit]") || !String(getSelection()))) {
    edit(row.id, cell.cellIndex);
  }
});

document.addEventListener("keydown", ({ key, target, isComposing }) => {
  if (key === "Escape" && !isComposing && target.closest(".roster .editing")) closeFields();
});

// Typing on after a refusal means that the other row is no longer wanted.
document.addEventListener("input", () => (next = undefined));

// Both front ends reset a form once it has been accepted.
document.addEventListener("reset", ({ target }) => {
  if (!tableIn(target)) return;
  closeFields();
  if (next) edit(...next);
  next = undefined;
});

document.addEventListener("morphing", ({ detail: fresh }) => {
  const [shown, table] = [tableIn(document), tableIn(fresh)];
  if (!shown || !table) return;
  focused = shown.contains(document.activeElement) ? document.activeElement : undefined;
  const sorted = shown.querySelector("[aria-sort]");
  const column = headings(table).findIndex((heading) => heading.className === sorted.className);
  const direction = sorted.getAttribute("aria-sort");
  if (column > 0 || (column === 0 && direction === "descending")) sort(table, column, direction);
  const open = editedIn(shown);
  const row = open && table.querySelector(`#${open.id}:has([data-edit])`);
  if (!row) return;
  makeFields(row);
  // With these keys a field keeps its typing even if a column comes or goes.
  for (const input of [open, row].flatMap((each) => [...each.querySelectorAll("input")])) {
    input.closest("td").id = `edited-${input.name}`;
  }
});

document.addEventListener("morphed", () => {
  if (focused?.isConnected && document.activeElement !== focused) focused.focus({ preventScroll: true });
  focused = undefined;
  for (const cell of document.querySelectorAll('.roster [id^="edited-"]')) cell.removeAttribute("id");
});
