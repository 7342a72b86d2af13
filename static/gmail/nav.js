// More and Less in the navigation, and the one menu that all its labels share.
import { on } from "../ui/events.js";
import { openPopup } from "../ui/popups.js";

let moreOpen = false;

function showMore(open) {
  const button = document.getElementById("nav-more");
  if (!button) return;
  button.setAttribute("aria-expanded", open);
  button.querySelector("span").textContent = open ? "Less" : "More";
  document.getElementById("nav-rest").hidden = !open;
}

on("click", "#nav-more", (button) => showMore((moreOpen = button.getAttribute("aria-expanded") === "false")));
// Ahead of settling, when the pane's scroll position is put back.
for (const type of ["htmx:afterSwap", "htmx:historyRestore"]) {
  document.addEventListener(type, () => moreOpen && showMore(true));
}

on("click", "[data-label-menu]", (button) => {
  const menu = document.getElementById("label-menu");
  menu.querySelector("input").value = button.dataset.labelMenu;
  for (const swatch of menu.querySelectorAll('[role="menuitemradio"]')) {
    swatch.setAttribute("aria-checked", swatch.value === button.dataset.color);
  }
  openPopup(menu, button);
});

on("change", '.label-form [name="parent"]', (parent) => (parent.form.elements.nest.checked = parent.value !== ""));
