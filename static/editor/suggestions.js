// The people offered under a recipient box.
import { hold } from "../ui/busy.js";
import { on } from "../ui/events.js";
import { BOX, commit, isEmail } from "./recipients.js";
import { ask } from "./requests.js";

const listOf = (box) => box.nextElementSibling;
const chosenIn = (box) => listOf(box).querySelector('[aria-selected="true"]');
let lists = 0;

function highlight(box, option) {
  for (const other of listOf(box).children) other.ariaSelected = other === option;
  if (option) box.setAttribute("aria-activedescendant", option.id);
  else box.removeAttribute("aria-activedescendant");
}

function offer(box, markup) {
  const list = listOf(box);
  list.id ||= `suggestions-${++lists}`;
  list.innerHTML = markup;
  [...list.children].forEach((option, index) => (option.id = `${list.id}-${index}`));
  list.hidden = !list.children.length;
  box.ariaExpanded = !list.hidden;
  box.setAttribute("aria-controls", list.id);
  const field = box.parentElement.getBoundingClientRect();
  const above = field.bottom + list.offsetHeight > innerHeight && field.top > list.offsetHeight;
  Object.assign(list.style, { left: `${field.left}px`, top: `${above ? field.top - list.offsetHeight : field.bottom}px` });
  // A whole address means itself: Enter must not swap it for a longer one that begins alike.
  const typed = box.value.trim().toLowerCase();
  const first = list.firstElementChild;
  highlight(box, !isEmail(typed) || first?.dataset.email.toLowerCase() === typed ? first : null);
}

on("input", BOX, async (box) => {
  const typed = box.value;
  if (!typed.trim()) return offer(box, "");
  highlight(box, null);
  const release = hold();
  const url = `editor/suggestions?${new URLSearchParams({ q: typed.slice(0, 200) })}`;
  const markup = await ask(url).then((response) => response.text()).catch(() => "");
  if (box.value === typed && document.activeElement === box) offer(box, markup);
  release();
});

on("keydown", BOX, (box, event) => {
  const options = [...listOf(box).children];
  const chosen = chosenIn(box);
  if (!options.length || event.ctrlKey || event.metaKey || event.isComposing) return;
  const at = options.indexOf(chosen);
  if (event.key === "ArrowDown") highlight(box, options[(at + 1) % options.length]);
  else if (event.key === "ArrowUp") highlight(box, options.at(Math.max(at, 0) - 1));
  else if (event.key === "Escape") offer(box, "");
  else if (chosen && event.key === "Enter") commit(box, chosen.dataset.value);
  else if (chosen && event.key === "Tab" && !event.shiftKey) {
    const whole = isEmail(box.value.trim());
    commit(box, chosen.dataset.value);
    if (whole) return;
  } else return;
  event.preventDefault();
  event.stopPropagation();
}, true);

on("mousedown", "[data-recipients] .suggestions", (list, event) => event.preventDefault());
on("click", '[data-recipients] [role="option"]', (option) => commit(option.parentElement.previousElementSibling, option.dataset.value));
on("focusout", BOX, (box) => offer(box, ""));
