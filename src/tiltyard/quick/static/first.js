// Runs before anything is drawn: go back to where the organiser was, without a flash of the empty form.
try {
  const last = localStorage.getItem("tiltyard:route");
  if (!location.hash && last) history.replaceState(null, "", last);
} catch {
  // Storage is switched off; the page says so once there is something to lose.
}
document.documentElement.classList.toggle("elsewhere", location.hash.length > 2);
