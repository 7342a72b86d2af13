// The ribbon's tabs. The chosen one stays chosen when the page is drawn again.
import { on } from "../ui/events.js";

const TAB = '.ribbon-tabs [role="tab"]';
let chosen = "ribbon-home";

function draw() {
  const tabs = [...document.querySelectorAll(TAB)];
  const current = tabs.find((tab) => tab.getAttribute("aria-controls") === chosen) ?? tabs[0];
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === current);
    tab.tabIndex = tab === current ? 0 : -1;
    document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== current;
  }
}

on("click", TAB, (tab) => {
  chosen = tab.getAttribute("aria-controls");
  draw();
});

on("keydown", TAB, (tab, event) => {
  const next = { ArrowLeft: tab.previousElementSibling, ArrowRight: tab.nextElementSibling }[event.key];
  next?.focus();
  next?.click();
});

document.addEventListener("htmx:afterSwap", draw);
