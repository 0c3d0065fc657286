"use strict";
/* global viewer */
document.documentElement.classList.add("scripted");

/** Browsers ignore an address that changes many times a second, so it waits this many milliseconds. */
const ADDRESS_DELAY = 120;

// The address holds the puzzle and the step, so a reload, a link and Back all find them there.
document.addEventListener("DOMContentLoaded", () => {
  const sections = [...document.querySelectorAll("section")];
  const chooser = /** @type {HTMLElement} */ (document.getElementById("chooser"));
  const select = /** @type {HTMLSelectElement} */ (chooser.querySelector("select"));
  /** @type {(Viewer | undefined)[]} */
  const viewers = [];
  let chosen = 0;
  let timer = 0;

  /** @param {number} step */
  function remember(step) {
    clearTimeout(timer);
    timer = window.setTimeout(() => history.replaceState(null, "", `#puzzle=${chosen + 1}&step=${step}`), ADDRESS_DELAY);
  }

  function follow() {
    clearTimeout(timer);
    const address = new URLSearchParams(location.hash.slice(1));
    const index = Number(address.get("puzzle")) - 1;
    select.selectedIndex = chosen = index in sections ? index : 0;
    sections.forEach((section, own) => section.classList.toggle("shown", own === chosen));
    const solve = sections[chosen]?.querySelector(".solve");
    if (solve) (viewers[chosen] ??= viewer(solve, remember)).show(Number(address.get("step")));
  }

  for (const section of sections) {
    const summary = section.querySelector(".summary b")?.textContent ?? "no walkthrough";
    select.add(new Option(`${section.querySelector("h1")?.textContent}: ${summary}`));
  }
  chooser.hidden = sections.length < 2;
  select.onchange = () => {
    history.pushState(null, "", `#puzzle=${select.selectedIndex + 1}`);
    follow();
  };
  addEventListener("popstate", follow);
  addEventListener("pageshow", follow);
  addEventListener("keydown", event => viewers[chosen]?.press(event));
  follow();
});
