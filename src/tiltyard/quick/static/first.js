// Runs before anything is drawn: go back to where the organiser was, without a flash of the empty form.
let chosenLanguage;
try {
  chosenLanguage = localStorage.getItem("tiltyard:language");
  const last = localStorage.getItem("tiltyard:route");
  if (!location.hash && last) history.replaceState(null, "", last);
} catch {
  // Storage is switched off; the page says so once there is something to lose.
}

// Each language has a page of its own. An address that names none goes by the browser's.
{
  const { lang, dataset } = document.documentElement;
  const offered = dataset.languages.split(" ");
  const named = location.pathname.match(/\/([\w-]+)(?:\.html)?$/)?.[1];
  const wishes = [chosenLanguage, named, ...navigator.languages.flatMap((own) => [own, own.split("-")[0]])];
  const language = wishes.find((wish) => offered.includes(wish)) ?? lang;
  if (language !== lang) location.replace(`${language}.html${location.hash}`);
}
document.documentElement.classList.toggle("elsewhere", location.hash.length > 2);
