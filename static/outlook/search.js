// The search box's scope, and the shortcuts of the search box and of Quick Steps.
import { on } from "../ui/events.js";

document.addEventListener("keydown", (event) => {
  if (document.querySelector(".scrim") || event.repeat) return;
  // With Shift held, `key` is a symbol that differs between keyboards.
  const digit = event.ctrlKey && event.shiftKey && event.code.match(/^Digit([5-9])$/)?.[1];
  if (digit && !event.target.closest("input:not([type='checkbox']), textarea, [contenteditable]")) {
    document.querySelector(`.quick-step-menu [aria-keyshortcuts="Control+Shift+${digit}"]`)?.click();
  } else if (event.altKey && !event.ctrlKey && event.code === "KeyQ") document.getElementById("search-text")?.focus();
  else return;
  event.preventDefault();
});

on("change", ".search-box.searching [name='scope']", (input) => input.form.requestSubmit());
