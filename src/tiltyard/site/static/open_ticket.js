// Opening a link. Its secret follows the #, so only this script can tell the site.
const form = document.getElementById("open-ticket");

function open() {
  if (!location.hash) return;
  form.elements.code.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname); // so that Back does not show the secret
  form.requestSubmit();
}

addEventListener("hashchange", open);
open();
