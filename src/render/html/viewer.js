"use strict";
/* exported viewer */

/** @typedef {"first" | "back" | "next" | "last" | "hardest"} Move */

/**
 * @typedef {object} Viewer
 * @property {(frame: number) => void} show Goes to the start (0), a step, or the end.
 * @property {(event: KeyboardEvent) => void} press Makes the move of a key, if it has one.
 */

/** @type {Record<string, Move | undefined>} */
const MOVES = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", h: "hardest", H: "hardest" };

const CONTROLS = `<nav aria-label="Steps">
<button data-go="first" aria-label="Start" title="Start (Home)">⇤</button>
<button data-go="back" title="Back (left arrow)">← Back</button>
<button data-go="next" title="Next (right arrow)">Next →</button>
<button data-go="last" aria-label="End" title="End (End)">⇥</button>
<div>
<button data-go="hardest" title="The step that sets the grade (H)">★ Hardest</button>
<input type="range" min="0" aria-label="Step" autocomplete="off">
<button class="by-link" title="One link of this chain at a time (L)">Next link</button>
<button class="zoom" aria-pressed="false">Zoom</button>
</div>
</nav>`;

const KEY = `<ul class="key">
<li><i class="ring">3</i> in the pattern, or true in the chain</li>
<li><i class="struck">3</i> removed</li>
<li><i class="supposed">3</i> lost only while the chain's assumption holds</li>
<li><i class="placed">3</i> filled in</li>
<li><i class="house"></i> a house that the words name</li>
<li><i class="link"></i> strong link: if one end is false, the other is true</li>
<li><i class="link supposed-link"></i> strong only while the chain's assumption holds</li>
<li><i class="link cage-link"></i> a fill that a cage's sum forces</li>
<li><i class="group"></i> a group, as one end of a link: true if any of its candidates is</li>
<li><i class="sum">17</i> a cage whose sum is used</li>
<li><i class="link weak"></i> weak link: if one end is true, the other is false</li>
<li><i class="tag">(1)</i> the link with that number, in the cell below</li>
<li><i class="tag fault">!</i> contradiction</li>
<li>A step's <b>score</b> is what it costs on Makay's scale. The highest is the grade.</li>
<li class="keyboard">Keys: ← → Home End, H for the hardest step, and L for the next link of a long chain</li>
</ul>`;

/** With zoom on, a cell is at most this many pixels wide. */
const ZOOMED_CELL = 64;

/**
 * Gives a walkthrough its controls, and shows its start.
 * @param {Element} solve
 * @param {(frame: number) => void} onMove Hears of each move that the reader makes.
 * @returns {Viewer}
 */
function viewer(solve, onMove) {
  /** @type {<Kind extends HTMLElement = HTMLElement>(selector: string) => Kind[]} */
  const all = selector => /** @type {any} */ ([...solve.querySelectorAll(selector)]);
  const [board, words] = all(".board, .words");
  board.insertAdjacentHTML("afterend", CONTROLS);
  words.insertAdjacentHTML("beforeend", KEY);
  // What scrolls must be within the keyboard's reach.
  for (const part of [board, words]) part.tabIndex = 0;

  const [items, layers, buttons] = [".steps > li", "[data-frames]", "[data-go]"].map(all);
  /** @type {HTMLInputElement[]} */
  const [slider, byLink, zoom] = all("nav input, .by-link, .zoom");
  const size = Number(board.dataset.size);
  const last = items.length - 1;
  const hardest = items.findIndex(item => item.classList.contains("hardest"));
  let frame = 0;

  /** @param {Move} move */
  const target = move => ({
    first: 0,
    back: Math.max(frame - 1, 0),
    next: Math.min(frame + 1, last),
    last,
    hardest: hardest < 0 ? frame : hardest,
  })[move];

  /** @returns {HTMLDetailsElement[]} The inner chains that are open, the outermost first. */
  const opened = () => all("details[open]");

  function draw() {
    const chain = opened().at(-1)?.dataset.chain ?? all(".current")[0]?.dataset.link ?? "0";
    /** @type {string | undefined} */
    let focus;
    for (const layer of layers) {
      const [from, to] = String(layer.dataset.frames).split(" ").map(Number);
      const isOn = from <= frame && frame <= to && (layer.dataset.chain ?? chain) === chain;
      layer.classList.toggle("off", !isOn);
      if (isOn) focus ??= layer.dataset.focus;
    }
    follow(focus?.split(" ").map(Number));
  }

  /**
   * Zooms as far as still shows the whole step, and scrolls to it.
   * @param {number[]} [focus] Its left, top, width and height, in cells.
   */
  function follow(focus) {
    const [left, top, width, height] = focus ?? [0, 0, 0, 0];
    const closest = Math.max(1.5, (size * ZOOMED_CELL) / board.clientWidth);
    const fitting = Math.max(1, size / (Math.max(width, height) + 1));
    board.style.setProperty("--zoom", String(zoom.ariaPressed === "true" ? Math.min(closest, fitting) : 1));
    if (!focus) return;
    const numbers = board.scrollWidth - all(".grid")[0].getBoundingClientRect().width;
    const cell = (board.scrollWidth - numbers) / size;
    const half = (board.clientWidth - numbers) / 2;
    board.scrollTo((left + width / 2) * cell - half, (top + height / 2) * cell - half);
  }

  /**
   * Draws one link of a chain, or with none the whole.
   * @param {HTMLElement} [link]
   */
  function showLink(link) {
    for (const chain of opened()) chain.open = false;
    for (const other of all(".current")) other.classList.remove("current");
    link?.classList.add("current");
    link?.scrollIntoView({ block: "nearest" });
    draw();
  }

  function nextLink() {
    const links = all("li.shown [data-link]");
    showLink(links[links.findIndex(link => link.classList.contains("current")) + 1]);
  }

  /** @param {number} next */
  function show(next) {
    const wanted = Math.min(Math.max(Math.trunc(next) || 0, 0), last);
    if (wanted !== frame) {
      showLink();
      words.scrollTop = 0;
    }
    slider.valueAsNumber = frame = wanted;
    items.forEach((item, index) => item.classList.toggle("shown", index === frame));
    for (const button of buttons) {
      button.ariaDisabled = String(target(/** @type {Move} */ (button.dataset.go)) === frame);
    }
    byLink.ariaDisabled = String(!all("li.shown [data-link]").length);
    draw();
  }

  /** @param {number} next */
  function go(next) {
    show(next);
    onMove(frame);
  }

  for (const button of buttons) button.onclick = () => go(target(/** @type {Move} */ (button.dataset.go)));
  for (const summary of all("summary")) {
    const chain = /** @type {HTMLDetailsElement} */ (summary.parentElement);
    summary.onclick = event => {
      event.preventDefault();
      const opens = !chain.open;
      for (const other of opened()) other.open = other.contains(chain);
      chain.open = opens;
      summary.scrollIntoView({ block: "nearest" });
      draw();
    };
  }
  for (const link of all("[data-link]")) link.onclick = () => showLink(link.classList.contains("current") ? undefined : link);
  byLink.onclick = nextLink;
  slider.max = String(last);
  slider.oninput = () => go(slider.valueAsNumber);
  zoom.hidden = size <= 9;
  zoom.onclick = () => {
    zoom.ariaPressed = String(zoom.ariaPressed !== "true");
    draw();
  };
  solve.classList.add("live");
  show(0);

  /** @param {KeyboardEvent} event */
  function press(event) {
    const move = MOVES[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key.toUpperCase() === "L") nextLink();
    if (!move) return;
    event.preventDefault();
    go(target(move));
  }

  return { show, press };
}
