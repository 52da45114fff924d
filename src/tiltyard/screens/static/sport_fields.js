// The settings that depend on the sport. Python has put each sport's values into the form, and this looks them up.

const tiebreakFields = (form) => form.querySelectorAll(".tiebreaks .typed input");

/** With `tell`, an event tells the page's other scripts, as typing would. */
function put(field, value, tell) {
  if (!field || field.value === value) return;
  field.value = value;
  if (field instanceof RadioNodeList) field = [...field].find(({ checked }) => checked);
  if (tell) field?.dispatchEvent(new Event("input", { bubbles: true }));
}

/** A sport that is `chosenNow` brings all its values. One from a draft or a title replaces only what was left alone. */
function follow(form, chosenNow = false) {
  const { sport, shown_sport: shown } = form.elements;
  if (!sport || !shown) return;
  for (const part of form.querySelectorAll("[data-sports]")) {
    const applies = part.dataset.sports.split(" ").includes(sport.value);
    if (part.matches("option")) part.hidden = !applies;
    else part.classList.toggle("unchosen", !applies);
  }
  if (shown.value === sport.value) return;
  const { [shown.value]: before = {}, [sport.value]: after } = JSON.parse(shown.dataset.bySport);
  put(shown, sport.value, chosenNow);
  for (const name of Object.keys({ ...before, ...after })) {
    const field = form.elements[name];
    if (field && (chosenNow || field.value === (before[name] ?? ""))) put(field, after[name] ?? "", chosenNow);
  }
  if (chosenNow) for (const field of tiebreakFields(form)) put(field, sport.value === shown.defaultValue ? field.defaultValue : "", true);
  form.dispatchEvent(new Event("followed", { bubbles: true }));
}

/** An empty list of tie-breaks means the rule's. Points that came with another rule go with it. */
function followRanking(form) {
  const { ranking, points, sport, shown_sport: shown } = form.elements;
  for (const field of tiebreakFields(form)) put(field, "", true);
  const cameWithRule = [...ranking.options].some(({ dataset }) => dataset.points === points?.value);
  const own = ranking.selectedOptions[0]?.dataset.points ?? (cameWithRule && JSON.parse(shown.dataset.bySport)[sport.value].points);
  if (own) put(points, own, true);
}

const chosenByHand = new WeakSet();

/** On a site, a title brings its usual sport, and a sport its title, so that no other game's ratings count it. */
function matchTitle({ elements: { title, sport } }, changed) {
  chosenByHand.add(changed);
  if (!title || !sport) return;
  const { sport: usual, plays } = title.selectedOptions[0].dataset;
  if (usual === undefined || usual === sport.value) return;
  if (changed === title) {
    if (usual !== "chess" || plays !== undefined || !chosenByHand.has(sport)) put(sport, usual, true);
  } else if (!chosenByHand.has(title) || plays !== undefined) {
    put(title, [...title.options].find(({ dataset }) => dataset.sport === sport.value)?.value ?? "", true);
  }
}

let following = false;

// It captures, so that the other scripts find the form complete.
document.addEventListener(
  "input",
  ({ target }) => {
    const { form, name } = target;
    if (following || !form?.elements.shown_sport) return;
    following = true;
    if (name === "title" || name === "sport") {
      matchTitle(form, target);
      follow(form, true);
    }
    if (name === "ranking") followRanking(form);
    // Left empty, a cap moves with the target as the sport's rules say.
    for (const field of form.querySelectorAll(`[data-follows="${CSS.escape(name)}"]`)) {
      const { sport, shown_sport: shown } = form.elements;
      if (field.value === JSON.parse(shown.dataset.bySport)[sport.value][field.name]) put(field, "", true);
    }
    following = false;
  },
  true,
);

const followAll = () => document.querySelectorAll("[name=shown_sport]").forEach(({ form }) => follow(form));

for (const type of ["morphed", "shown", "restored", "DOMContentLoaded"]) document.addEventListener(type, followAll);
document.addEventListener("reset", () => setTimeout(followAll));
