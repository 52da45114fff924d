// Passing a tournament on: copying its link or an embed's code, and the device's own share sheet.
import { copy } from "./exports.js";

// The mark is on the root, which a page's updates leave alone.
document.documentElement.classList.toggle("has-share-sheet", "share" in navigator);

const copyText = (text) => copy(Promise.resolve(new Blob([text])));

document.addEventListener("click", ({ target }) => {
  const { copyText: text, send: url, title } = target.closest("[data-copy-text], [data-send]")?.dataset ?? {};
  if (text) copyText(text);
  // An AbortError only says that the sheet was closed.
  if (url) navigator.share({ title, url }).catch((error) => error.name === "AbortError" || copyText(url));
});
