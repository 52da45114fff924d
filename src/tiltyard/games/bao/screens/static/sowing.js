// Showing seeds move. The server has worked out every lap; this only counts them out.
const MILLISECONDS = { seed: 260, lift: 520, longestLap: 2200, middle: 5000, frame: 60 };
const UNHURRIED = { first: 4, last: 2 };

const place = (root, name) => root.querySelector(`[data-place="${name}"]`);

function setSeeds(root, piles, name, seeds) {
  const shown = place(root, name);
  shown.dataset.seeds = seeds;
  shown.querySelector(".bao-count").textContent = seeds;
  shown.querySelector(".bao-seeds").setAttribute("d", piles[Math.min(seeds, piles.length - 1)]);
}

function clearLap(root) {
  for (const mark of ["is-source", "is-sown", "is-shown"]) {
    for (const marked of root.querySelectorAll(`.${mark}`)) marked.classList.remove(mark);
  }
}

export function draw(root, piles, { seeds, marks }) {
  clearLap(root);
  for (const [name, count] of Object.entries(seeds)) {
    setSeeds(root, piles, name, count);
    for (const mark of ["house", "blocked"]) place(root, name).classList.toggle(`is-${mark}`, marks[name] === mark);
  }
}

export function afterLaps(scene, laps, marks = scene.marks) {
  const seeds = { ...scene.seeds };
  for (const { from, to } of laps) {
    seeds[from] -= to.length;
    for (const name of to) seeds[name] += 1;
  }
  return { seeds, marks };
}

/** One lap at a glance: where its seeds came from, and where they went. */
export function drawLap(root, piles, scene, lap) {
  draw(root, piles, afterLaps(scene, [lap]));
  place(root, lap.from).classList.add("is-source");
  for (const name of lap.to) place(root, name).classList.add("is-sown");
}

function moveHand(root, name, seeds, milliseconds) {
  const hand = root.querySelector(".bao-hand");
  const spot = place(root, name).transform?.baseVal[0].matrix;
  if (!spot) return;
  const duration = hand.classList.contains("is-shown") ? milliseconds : 0;
  hand.animate({ transform: `translate(${spot.e}px, ${spot.f - 14}px)` }, { duration, fill: "forwards", easing: "ease-out" });
  hand.classList.toggle("is-shown", seeds > 0);
  hand.querySelector("text").textContent = seeds;
}

/** Draws a step, then yields how long it should stay. The middle of a long move is hurried. */
export function* sowing(root, piles, scene, laps, say) {
  const beat = ({ to }) => Math.min(MILLISECONDS.seed, MILLISECONDS.longestLap / to.length);
  const length = (lap) => MILLISECONDS.lift + beat(lap) * lap.to.length;
  const middle = laps.slice(UNHURRIED.first, -UNHURRIED.last);
  const hurry = Math.min(1, MILLISECONDS.middle / middle.reduce((sum, lap) => sum + length(lap), 0));
  let owed = 0;
  for (const [n, lap] of laps.entries()) {
    const pace = n >= UNHURRIED.first && n < laps.length - UNHURRIED.last ? hurry : 1;
    const after = afterLaps(scene, [lap]);
    if (pace * beat(lap) < MILLISECONDS.frame && pace < 1) {
      // Too fast to follow seed by seed, and the highlights would only flicker.
      owed += pace * length(lap);
      if (owed >= 2 * MILLISECONDS.frame) {
        draw(root, piles, after);
        say(`${n + 1} / ${laps.length}`);
        yield owed;
        owed = 0;
      }
    } else {
      const seeds = { ...scene.seeds };
      draw(root, piles, scene);
      say(lap.say);
      place(root, lap.from).classList.add("is-source");
      setSeeds(root, piles, lap.from, (seeds[lap.from] -= lap.to.length));
      moveHand(root, lap.from, lap.to.length, 0);
      yield pace * MILLISECONDS.lift;
      for (const [sown, name] of lap.to.entries()) {
        moveHand(root, name, lap.to.length - sown, 0.6 * pace * beat(lap));
        yield 0.6 * pace * beat(lap);
        setSeeds(root, piles, name, (seeds[name] += 1));
        place(root, name).classList.add("is-sown");
        moveHand(root, name, lap.to.length - sown - 1, 0);
        yield 0.4 * pace * beat(lap);
      }
    }
    scene = after;
  }
}
