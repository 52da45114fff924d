// The banner that says that a pack could not be downloaded, and offers to try again.
const banner = document.getElementById("incomplete");
let repeat;
let offers = 0;

/** `again` repeats what failed, where drawing the screen anew does not. */
export function offer(again) {
  repeat = again ?? repeat;
  offers += 1;
  banner.hidden = false;
}

export function withdraw() {
  repeat = undefined;
  banner.hidden = true;
}

/** Run `draw`, and take the banner away if all that had failed was an earlier drawing. */
export async function withdrawnAfter(draw) {
  const before = offers;
  await draw();
  if (offers === before && !repeat) withdraw();
}

document.getElementById("do-without").onclick = withdraw;

export function onAccepted(redraw) {
  document.getElementById("retry").onclick = () => {
    const again = repeat;
    withdraw();
    again?.();
    redraw();
  };
}
