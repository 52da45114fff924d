// Changing a screen in place, without disturbing what is being typed or looked at.
import morphdom from "./morphdom.js";

export function morph(shown, fresh) {
  // For scripts that arrange a screen, such as by sorting it, to arrange the new one alike.
  shown.dispatchEvent(new CustomEvent("morphing", { bubbles: true, detail: fresh }));
  morphdom(shown, fresh, { childrenOnly: true, onBeforeElUpdated: needsUpdate, getNodeKey });
  shown.dispatchEvent(new Event("morphed", { bubbles: true })); // for scripts to put back what they had marked
}

/** A form is known by what it asks for, so that it keeps its typing when others come and go around it. */
function getNodeKey(node) {
  if (node.nodeName !== "FORM") return node.id;
  const fixed = [...node.querySelectorAll("[type=hidden]")].map(({ value }) => value);
  return node.getAttribute("action") ?? [node.dataset.action, ...fixed].join();
}

function wasTouched(control) {
  if (control.matches("select")) return [...control.options].some((option, n) => option.selected !== option.defaultSelected && n > 0);
  if (control.matches("[type=checkbox], [type=radio]")) return control.checked !== control.defaultChecked;
  return control.matches("input, textarea") && control.value !== control.defaultValue;
}

/** Whom a half-written message is for must not change under it, so a list is held while its form's text is. */
function holdsTyping(control) {
  return wasTouched(control) || (control.matches("select") && [...(control.form?.elements ?? [])].some((other) => other.name && wasTouched(other)));
}

/** Whether the control holds just what the fresh page has stored, so that nothing typed is left to protect. */
function agree(shown, fresh) {
  return shown.matches("[type=checkbox], [type=radio]") ? shown.checked === fresh.checked : shown.value === fresh.value;
}

function takeDefault(shown, fresh) {
  // morphdom sets an empty text area's value but not its default, so it would then seem to have been typed in.
  if (shown.matches("textarea")) shown.defaultValue = fresh.defaultValue;
  // It also leaves a list blank unless an option is marked.
  if (shown.matches("select")) fresh.selectedOptions[0]?.setAttribute("selected", "");
}

function needsUpdate(shown, fresh) {
  if (shown.isEqualNode(fresh)) return false;
  if (shown.hasAttribute("data-keep") && shown.id === fresh.id) return false; // a script is drawing in it
  if (shown.matches("details")) fresh.open = shown.open;
  if (holdsTyping(shown) && !agree(shown, fresh)) {
    if (fresh.placeholder) shown.placeholder = fresh.placeholder;
    return false;
  }
  takeDefault(shown, fresh);
  return true;
}
