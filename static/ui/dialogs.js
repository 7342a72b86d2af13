// Modal dialogs: <div class="scrim"><form class="dialog" role="dialog" aria-modal="true" aria-label="…">.
// They are fetched into #dialog, so drawing the page again closes them. So do Escape and any [data-close].
// A [data-close] that is a link is followed instead, for a dialog that has a URL of its own.
import { on, visible } from "./events.js";

const FOCUSABLE = 'a[href], button:enabled, input:enabled, textarea, [contenteditable], [tabindex="0"]';
const openers = new WeakMap();
const topmost = () => [...document.querySelectorAll(".scrim")].filter(visible).at(-1);
const stops = (scrim) => [...scrim.querySelectorAll(FOCUSABLE)].filter(visible);

export function closeDialog(scrim = topmost()) {
  scrim?.remove();
  openers.get(scrim)?.focus();
}

/** Move the focus into a dialog that has just appeared. */
export function enterDialog() {
  const scrim = topmost();
  if (!scrim || openers.has(scrim)) return;
  openers.set(scrim, document.activeElement);
  (scrim.querySelector("[autofocus]") ?? stops(scrim)[0])?.focus();
}

// An [autofocus] takes the focus before `enterDialog` can see where it was.
on("focusin", ".scrim", (scrim, { relatedTarget }) => openers.has(scrim) || openers.set(scrim, relatedTarget));
on("focusin", "input[data-select-all]", (input) => input.select());

document.addEventListener("htmx:afterSettle", enterDialog);
enterDialog();

on("click", ".scrim button[data-close]", (button) => closeDialog(button.closest(".scrim")));

document.addEventListener("keydown", (event) => {
  const scrim = topmost();
  if (!scrim) return;
  if (event.key === "Escape") {
    const closer = scrim.querySelector("[data-close]");
    return closer ? closer.click() : closeDialog(scrim);
  }
  if (event.key !== "Tab") return;
  const all = stops(scrim);
  if (!scrim.contains(event.target) || event.target === all.at(event.shiftKey ? 0 : -1)) {
    event.preventDefault();
    all.at(event.shiftKey ? -1 : 0)?.focus();
  }
});
