// Files is swapped in alone and covers the Tasks panel, so the Tasks button has to follow what can be seen.
import { visible } from "../ui/events.js";

document.addEventListener("htmx:afterSettle", () => {
  const panel = document.getElementById("tasks-panel");
  if (panel) document.getElementById("tasks-opener").setAttribute("aria-expanded", visible(panel));
});
