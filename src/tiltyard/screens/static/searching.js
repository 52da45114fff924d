// Searching a list of players as a name is typed, whatever its letter case and accents.

/** The letters whose accent Unicode does not take apart, and those that are typed as others. */
const PLAIN = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ" };
/** Accents, Hebrew and Arabic vowel points, joiners and apostrophes. The vowel signs of Bengali are letters, and stay. */
const IGNORED = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u200c\u200d'’ʼ]/g;

const folded = (text) => [...text.normalize("NFKD").toLowerCase().replace(IGNORED, "")].map((letter) => PLAIN[letter] ?? letter).join("");

const field = () => document.getElementById("search");

/** A row's own text, without that of its buttons. */
const textOf = (row) => [...row.querySelectorAll(":scope > :is(a, td)")].map((part) => part.textContent).join(" ");

function filter(root) {
  const rows = [...root.querySelectorAll(".searched > *")];
  if (!rows.length || !field()) return;
  const words = folded(field().value).split(/[\s,]+/).filter(Boolean);
  for (const row of rows) {
    const text = words.length ? folded(textOf(row)) : "";
    row.hidden = !row.matches(".editing") && !words.every((word) => text.includes(word));
  }
  root.querySelector("#no-match").hidden = rows.some((row) => !row.hidden);
}

document.addEventListener("input", ({ target }) => target === field() && filter(document));
document.addEventListener("morphing", ({ detail: fresh }) => filter(fresh));
document.addEventListener("shown", () => field()?.autofocus && field().focus());

// Enter goes to the first name that was found.
document.addEventListener("keydown", (event) => {
  if (event.target !== field() || event.key !== "Enter" || event.isComposing || !field().value.trim()) return;
  document.querySelector(".searched > :not([hidden]) a")?.click();
});

filter(document); // something may have been typed before this script came
