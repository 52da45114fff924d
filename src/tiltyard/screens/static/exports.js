// Saving an export, and copying one.
import { tellFromTemplate } from "./messages.js";

export function save(name, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function download(made) {
  const file = await made;
  if (file) save(file.name, file);
}

/** Call within the tap: Safari lets the text come later, but not the request to copy it. */
export async function copy(made) {
  const text = made.then((file) => file.text());
  try {
    const blob = text.then((plain) => new Blob([plain], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  } catch {
    if (!(await made) || !copyFromDialog(await text)) return;
  }
  tellFromTemplate("copied");
}

/** Plain HTTP has no clipboard API. If the older way is refused too, the text stays selected, to copy by hand. */
function copyFromDialog(text) {
  const dialog = document.getElementById("by-hand");
  dialog.querySelector("button").onclick = () => dialog.close();
  dialog.showModal();
  Object.assign(dialog.querySelector("textarea"), { value: text }).select();
  const copied = document.execCommand("copy");
  if (copied) dialog.close();
  return copied;
}
