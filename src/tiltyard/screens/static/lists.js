// The preview of a form's list of players. Python reads the list and writes the preview; this only carries them.

/** What each form has yet to ask: perhaps a file, or the action of a button. Each change makes a new object. */
const wanted = new WeakMap();
const previewIn = (form) => form?.querySelector?.(".preview");

/** Note that the form's preview is out of date. */
export function outdate(form, more = {}) {
  wanted.set(form, { ...wanted.get(form), ...more });
}

/** Calls `onChange(form, stillTyping)` whenever a list, or an answer about it, has changed. */
export function watch(onChange) {
  function changed(form, more) {
    outdate(form, more);
    onChange(form, !more);
  }
  document.addEventListener("input", ({ target }) => {
    if (!previewIn(target.form) || target.closest(".line-editor")) return;
    if (target.matches("[data-list]")) changed(target.form, { file: target.files[0] });
    else if (target.closest(".preview") || target.name === "system") changed(target.form, {});
    else if (target.name === "players") changed(target.form);
  });
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-list-action]");
    if (button) changed(button.form, { action: button.dataset.listAction });
  });
  document.addEventListener("keydown", (event) => {
    const action = { Enter: "save", Escape: "cancel" }[event.key];
    if (!action || event.isComposing || !event.target.matches(".line-editor input")) return;
    event.preventDefault();
    changed(event.target.form, { action });
  });
  document.addEventListener("submit", ({ target }) => previewIn(target)?.querySelector(".doubt")?.scrollIntoView({ block: "center" }), true);
  document.addEventListener("reset", ({ target }) => {
    wanted.delete(target);
    previewIn(target)?.replaceChildren();
  });
}

/**
 * Bring the preview up to date. `ask(fields, file)` answers with `{ preview, text }`, or with nothing.
 * An answer to a form that has changed meanwhile is dropped, so that no tap is lost.
 */
export async function update(form, ask) {
  for (let asked; (asked = wanted.get(form)); ) {
    const fields = Object.fromEntries([...new FormData(form)].filter(([, value]) => typeof value === "string"));
    const answer = await ask({ ...fields, "list-action": asked.action ?? "" }, asked.file);
    if (wanted.get(form) !== asked) continue;
    wanted.delete(form);
    if (!answer) return;
    if (asked.file) form.querySelector("[data-list]").value = "";
    if (answer.text !== undefined) form.elements.players.value = answer.text;
    show(previewIn(form), answer.preview, asked.action);
  }
}

function show(preview, html, action) {
  const focused = preview.contains(document.activeElement) && document.activeElement;
  const edited = preview.querySelector("[name=edited]")?.value;
  const { scrollTop = 0, scrollLeft = 0 } = preview.querySelector(".sheet") ?? {};
  preview.innerHTML = html;
  preview.querySelector(".sheet")?.scrollTo(focused?.matches?.("select") ? 0 : scrollLeft, scrollTop);
  const editor = preview.querySelector(".line-editor .field input");
  if (editor && action) {
    editor.closest(".line-editor").scrollIntoView({ block: "center" }); // clear of the Start button
    return editor.focus({ preventScroll: true });
  }
  if (!focused) return;
  const again = document.getElementById(edited ? `edit-${edited}` : focused.id);
  (again ?? preview.querySelector("h2"))?.focus({ preventScroll: true });
}
