// The projector turns its own pages. The arrow keys, or a presenter's clicker, turn them sooner.

const PAGE_SECONDS = 10;
const STEPS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** Where each page begins: always at the top of a row or a slide, so that none is cut in two. */
function pageStarts(pages) {
  const origin = pages.getBoundingClientRect().top - pages.scrollTop;
  const heading = pages.querySelector("thead")?.offsetHeight ?? 0;
  const starts = [0];
  for (const part of pages.querySelectorAll("tbody tr, [data-unbroken]")) {
    if (part.getBoundingClientRect().bottom - origin <= starts.at(-1) + pages.clientHeight + 2) continue;
    const first = part.previousElementSibling?.matches(".group-name") ? part.previousElementSibling : part;
    const top = first.getBoundingClientRect().top - origin - heading;
    if (top > starts.at(-1)) starts.push(top);
  }
  return starts.map((start) => Math.min(start, pages.scrollHeight - pages.clientHeight));
}

let timer;
function turn(step) {
  clearTimeout(timer);
  timer = setTimeout(turn, PAGE_SECONDS * 1000, 1);
  const pages = document.querySelector("[data-pages]");
  if (!pages || !step) return;
  const starts = pageStarts(pages);
  const shown = starts.findLastIndex((start) => start <= pages.scrollTop + 2);
  pages.scrollTop = starts.at((shown + step) % starts.length);
}

document.addEventListener("keydown", (event) => {
  if (!STEPS[event.key] || event.altKey || event.metaKey || !document.querySelector("[data-pages]")) return;
  event.preventDefault();
  turn(STEPS[event.key]);
});
turn(0);
