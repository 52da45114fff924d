"""Words that do not fit where they stand."""

from tests.widths import too_wide

_FIND = """() => {
  document.querySelectorAll("main details:not(.menu)").forEach(fold => fold.open = true);
  const found = [];
  const pen = document.createElement("canvas").getContext("2d");
  const shown = part => part.checkVisibility() && !part.closest(".unseen, svg, textarea, select");
  for (const field of document.querySelectorAll("input[placeholder], select")) {
    const style = getComputedStyle(field);
    const words = field.options ? (field.selectedOptions[0]?.text ?? "") : field.placeholder;
    const arrow = field.options ? 16 : 0;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - arrow;
    const letters = field.options ? style : getComputedStyle(field, "::placeholder");
    pen.font = `${letters.fontSize} ${letters.fontFamily}`;
    if (field.checkVisibility() && pen.measureText(words).width > room) found.push(`cut: ${words}`);
  }
  for (const part of document.querySelectorAll("body *:not(input)")) {
    if (shown(part) && part.clientWidth && part.scrollWidth > part.clientWidth + 1 && !part.children.length) {
      if (part.matches(".facts > .is-club, .slim .clipped")) continue; // these end in an ellipsis by design
      found.push(`overflows: ${part.textContent.trim()}`);
    }
  }
  const [texts, range] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Range()];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!shown(text.parentElement) || /:\\/\\/|@/.test(text.data)) continue;
    for (const word of text.data.matchAll(/[\\p{L}\\p{M}]{4,}/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(box => box.top)).size > 1) found.push(`broken: ${word[0]}`);
    }
  }
  return found;
}"""


def cuts(page):
    """With every fold open."""
    return page.evaluate(_FIND) + too_wide(page)
