"use strict";
document.documentElement.classList.add("scripted");

const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", h: "hardest", H: "hardest" };

// Gives a solve its controls. Returns a function that makes one of the moves in KEYS.
function animate(solve) {
  const [controls, key] = document.getElementById("controls").content.cloneNode(true).children;
  const board = solve.querySelector(".board");
  board.after(controls);
  solve.append(key);

  const items = [...solve.querySelectorAll(".steps > li")];
  const layers = [...board.querySelectorAll("[data-frames]")]
    .map(layer => [layer, ...layer.dataset.frames.split(" ").map(Number)]);
  const buttons = controls.querySelectorAll("[data-go]");
  const slider = controls.querySelector("input");
  const zoom = controls.querySelector(".zoom");
  const last = items.length - 1;
  const hardest = items.findIndex(item => item.classList.contains("hardest"));
  let frame = 0;

  const target = move => ({
    first: 0,
    back: Math.max(frame - 1, 0),
    next: Math.min(frame + 1, last),
    last,
    hardest: hardest < 0 ? frame : hardest,
  })[move];

  function show(next) {
    slider.value = frame = next;
    items.forEach((item, index) => item.classList.toggle("shown", index === frame));
    for (const [layer, from, to] of layers) layer.classList.toggle("off", frame < from || frame > to);
    for (const button of buttons) button.ariaDisabled = target(button.dataset.go) === frame;

    // A zoomed grid follows the step.
    const signs = board.querySelector(".signs > :not(.off) > :last-child")?.getBoundingClientRect();
    const view = board.getBoundingClientRect();
    if (signs) board.scrollBy(signs.x - view.x - view.width / 2, signs.y - view.y - view.height / 2);
  }

  const go = move => show(target(move));
  for (const button of buttons) button.onclick = () => go(button.dataset.go);
  slider.max = last;
  slider.oninput = () => show(slider.valueAsNumber);
  board.style.setProperty("--size", solve.dataset.size);
  if (solve.dataset.size <= 9) zoom.remove();
  zoom.onclick = () => {
    zoom.ariaPressed = board.classList.toggle("zoomed");
    show(frame);
  };
  show(0);
  return go;
}

document.addEventListener("DOMContentLoaded", () => {
  const sections = [...document.querySelectorAll("section")];
  const chooser = document.getElementById("chooser");
  const select = chooser.querySelector("select");
  const players = [];

  function choose() {
    const chosen = select.selectedIndex;
    sections.forEach((section, index) => section.classList.toggle("shown", index === chosen));
    const solve = sections[chosen]?.querySelector(".solve");
    if (solve) players[chosen] ??= animate(solve);
  }

  for (const section of sections) {
    const grade = section.querySelector(".summary b")?.textContent.slice(0, -1) ?? "no walkthrough";
    select.add(new Option(`${section.querySelector("h1").textContent}: ${grade}`));
  }
  chooser.hidden = sections.length < 2;
  select.onchange = choose;
  choose();

  document.addEventListener("keydown", event => {
    const [move, go] = [KEYS[event.key], players[select.selectedIndex]];
    if (!move || !go || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(move);
  });
});
