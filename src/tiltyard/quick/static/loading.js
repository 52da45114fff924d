// The bar at the top of the page, which shows how far a download has come.
const PATIENCE_MILLISECONDS = 300;

const strip = document.getElementById("loading");
const [label, amount, bar] = ["[role=status]", "#loading-amount", "progress"].map((part) => strip.querySelector(part));
const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const number = new Intl.NumberFormat(document.documentElement.lang, digits);
const megabytes = new Intl.NumberFormat(document.documentElement.lang, { ...digits, style: "unit", unit: "megabyte" });
let timer;

function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Show the bar if the wait is long enough to notice. Files from the browser's cache come sooner. */
export function begin() {
  timer ??= setTimeout(() => {
    strip.hidden = false;
    say(label, strip.dataset.downloading);
  }, PATIENCE_MILLISECONDS);
}

/** A screen reader announces the label. It reads the amount only when asked, as the bar's value. */
export function advance(done, total) {
  const text = strip.dataset.amount.replace("{done}", number.format(done / 1e6)).replace("{total}", megabytes.format(total / 1e6));
  say(amount, text);
  Object.assign(bar, { max: total, value: done, ariaValueText: text });
  if (done < total) return begin();
  clearTimeout(timer);
  say(label, strip.dataset.opening);
}

export function end() {
  clearTimeout(timer);
  timer = undefined;
  strip.hidden = true;
  label.textContent = amount.textContent = "";
  bar.removeAttribute("value");
  bar.ariaValueText = null;
}
