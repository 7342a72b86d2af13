// Gmail's keyboard shortcuts, which are off until they are enabled under General.
import { bindShortcuts, press } from "../ui/shortcuts.js";
import { cursor, moveCursor } from "./cursor.js";

const all = (selector) => [...document.querySelectorAll(selector)];
const inRow = (selector) => () => cursor()?.querySelector(selector).click();
const tool = (name) => press(`#actions > [aria-label="${name}"]`);
/** Menu items count too, though their menu is closed. */
const action = (name) => () => all(`#actions:not([hidden]) [data-act="${name}"]`).find((c) => !c.hidden && !c.disabled)?.click();
const go = (list) => () => document.querySelector(`.side-menu a[href="mail/${list}"]`)?.click();
const tick = (which) => () => document.querySelector(`.select-all [data-select="${which}"]`)?.click();
const answer = (mode) => `.conversation-replies [hx-get$="${mode}"]`;

function step(by, name) {
  if (document.querySelector(".conversation")) return press(`.conversation-position [aria-label="${name}"]`)();
  moveCursor(by);
}

function stepMessage(by) {
  const authors = all(".message-author").filter((author) => author.offsetParent);
  const at = authors.indexOf(document.activeElement);
  (at < 0 ? authors.at(by > 0 ? 0 : -1) : authors[at + by])?.focus();
}

const star = () => (cursor() && !document.querySelector(".conversation") ? inRow(".star")() : all('#actions :is([data-act="star"], [data-act="unstar"])').find((c) => !c.hidden)?.click());

bindShortcuts([
  [["c"], "Compose", press(".compose-button")],
  [["/"], "Search mail", () => document.getElementById("search-query").focus()],
  [["j"], "Older conversation", () => step(1, "Older")],
  [["k"], "Newer conversation", () => step(-1, "Newer")],
  [["o"], "Open conversation", inRow(".row-link")],
  [["u"], "Back to the list", press('.conversation-bar > [aria-label^="Back to"]')],
  [["n"], "Next message", () => stepMessage(1)],
  [["p"], "Previous message", () => stepMessage(-1)],
  [["x"], "Select conversation", inRow("input")],
  [["s"], "Toggle star", star],
  [["e"], "Archive", action("archive")],
  [["#"], "Delete", action("trash")],
  [["!"], "Report spam", action("spam")],
  [["m"], "Mute", action("mute")],
  [["b"], "Snooze", tool("Snooze")],
  [["r"], "Reply", press(answer("reply"))],
  [["a"], "Reply all", press(answer("reply_all"), answer("reply"))],
  [["f"], "Forward", press(answer("forward"))],
  [["l"], "Label", tool("Labels")],
  [["v"], "Move to", tool("Move to")],
  [["z"], "Undo", press("#notice [data-undo]")],
  [["Shift+I"], "Mark as read", action("read")],
  [["Shift+U"], "Mark as unread", action("unread")],
  [["+", "="], "Mark as important", action("important")],
  [["-"], "Mark as not important", action("unimportant")],
  [["Shift+T"], "Add to Tasks", tool("Add to Tasks")],
  [[";"], "Expand all", press('.expand-all[aria-label="Expand all"]')],
  [[":"], "Collapse all", press('.expand-all[aria-label="Collapse all"]')],
  ...Object.entries({ i: "Inbox", s: "Starred", b: "Snoozed", t: "Sent", d: "Drafts", a: "All Mail" })
    .map(([key, name]) => [[`g ${key}`], `Go to ${name}`, go(name.split(" ")[0].toLowerCase())]),
  [["g n"], "Next page", press('.list-pager [aria-label="Older"]')],
  [["g p"], "Previous page", press('.list-pager [aria-label="Newer"]')],
  ...Object.entries({ a: "all", n: "none", r: "read", u: "unread", s: "starred", t: "unstarred" })
    .map(([key, which]) => [[`* ${key}`], `Select ${which}`, tick(which)]),
  [["Ctrl+Enter"], "Send"],
], () => document.querySelector(".shell[data-shortcuts]"));
