// Folding and unfolding the messages of a conversation. What is open stays open when an action draws the page again.
import { showTrimmed } from "../apps/reader.js";
import { on } from "../ui/events.js";

const messages = () => [...document.querySelectorAll(".conversation > .message")];
const isFolded = (message) => message.classList.contains("folded");

function fold(message, folded) {
  message.classList.toggle("folded", folded);
  message.querySelector(".message-author").setAttribute("aria-expanded", !folded);
}

function nameExpandAll() {
  const name = messages().some(isFolded) ? "Expand all" : "Collapse all";
  document.querySelector(".expand-all")?.setAttribute("aria-label", name);
}

function unstack() {
  for (const message of messages()) message.hidden = false;
  document.querySelector(".message-stack")?.remove();
}

on("click", ".message.folded, .message-head", (area, event) => {
  const control = event.target.closest("button, a, .popup");
  const message = area.closest(".message");
  const selecting = !control && !getSelection().isCollapsed;
  if (control?.matches(":not(.message-author)") || selecting || messages().length < 2) return;
  fold(message, !isFolded(message));
  nameExpandAll();
});

on("click", ".message-stack", (stack) => {
  const first = stack.nextElementSibling;
  unstack();
  first.querySelector(".message-author").focus();
});

on("click", ".expand-all", () => {
  const all = messages();
  const expand = all.some(isFolded);
  unstack();
  for (const message of all) fold(message, !expand && message !== all.at(-1));
  nameExpandAll();
});

let before = null;

document.addEventListener("htmx:beforeSwap", (event) => {
  before = event.detail.target.id === "app" ? document.querySelector(".conversation") : null;
});

document.addEventListener("htmx:afterSwap", () => {
  const old = before;
  before = null;
  if (!old || old.isConnected || old.id !== document.querySelector(".conversation")?.id) return;
  const all = messages();
  const pairs = all.map((message) => [message, old.querySelector(`#${message.id}`)]).filter(([, was]) => was);
  // The server opens the last message when the one after it has gone.
  const shortened = old.querySelectorAll(".message").length > all.length;
  for (const [message, was] of pairs) {
    fold(message, isFolded(was) && !(shortened && message === all.at(-1)));
    if (was.querySelector(".trimmed:not([hidden])")) showTrimmed(message.querySelector(".trimmed-toggle"), true);
  }
  if (pairs.some(([message, was]) => message.hidden && !was.hidden)) unstack();
  nameExpandAll();
});
