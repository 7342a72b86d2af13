// The folder pane's menus, opened by a right click or the "…" button.
import { on } from "../ui/events.js";
import { openPopup } from "../ui/popups.js";

function openFolderMenu(folder, point) {
  const menu = document.getElementById("folder-menu");
  const commands = folder.dataset.commands.split(" ");
  for (const input of menu.querySelectorAll("input")) input.value = folder.dataset.place;
  for (const item of menu.querySelectorAll("[data-command]")) {
    item["either" in item.dataset ? "hidden" : "disabled"] = !commands.includes(item.dataset.command);
  }
  openPopup(menu, folder.querySelector(".folder-more"), point);
  menu.querySelector("button:enabled").focus();
}

on("click", ".folder[data-commands] > .folder-more", (button) => openFolderMenu(button.parentElement));

on("contextmenu", ".folder-pane [data-place]", (row, event) => {
  event.preventDefault();
  const point = { x: event.clientX, y: event.clientY };
  if (row.dataset.commands) openFolderMenu(row, point);
  else openPopup(row.querySelector(".popup"), row.querySelector(".folder-more"), point);
});

// A newly opened folder, such as a shared mailbox's Inbox, may be below the fold.
let shown = null;

function revealCurrent() {
  const link = document.querySelector(".folder > a[aria-current]");
  if (link?.href !== shown) link?.scrollIntoView({ block: "nearest" });
  shown = link?.href;
}

document.addEventListener("htmx:afterSettle", revealCurrent);
revealCurrent();
