// The button that shows and hides a message's quoted history.
import { on } from "../ui/events.js";

export function showTrimmed(button, shown) {
  button.setAttribute("aria-expanded", shown);
  button.setAttribute("aria-label", shown ? "Hide expanded content" : "Show trimmed content");
  button.nextElementSibling.hidden = !shown;
}

on("click", ".trimmed-toggle", (button) => showTrimmed(button, button.nextElementSibling.hidden));
