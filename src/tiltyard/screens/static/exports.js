// Saving an export, and copying one.
import { tellFromTemplate } from "./messages.js";

/** The most that a phone will paint. */
const CANVAS = { pixels: 16e6, side: 16e3 };

export function save(name, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Whether the link just followed is one to an SVG that is to be saved as PNG. */
let asPng = false;
document.addEventListener("click", (event) => (asPng = Boolean(event.target.closest("a[data-png]"))), true);

export async function download(made) {
  const file = await (asPng ? made.then((svg) => svg && painted(svg)) : made);
  if (file) save(file.name, file);
}

async function painted(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await svg.text())}`;
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(2, Math.sqrt(CANVAS.pixels / (width * height)), CANVAS.side / Math.max(width, height));
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return new File([await new Promise((done) => canvas.toBlob(done))], svg.name.replace(/svg$/, "png"));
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
