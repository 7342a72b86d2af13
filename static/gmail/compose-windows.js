// The docked windows. The URL's `compose` names those that are open, so a reload or a second tab finds them again.
import { editorOf } from "../editor/editor.js";
import { hold } from "../ui/busy.js";
import { on } from "../ui/events.js";
import { redraw } from "./compose-page.js";

const [OPEN_WIDTH, MINIMIZED_WIDTH] = [492, 172];
const windows = () => [...document.querySelectorAll(".writer-window")];
const draftOf = (form) => form.elements.draft.value;
const saved = new WeakSet();

function writeUrl() {
  const others = location.search.slice(1).split("&").filter((pair) => pair && !pair.startsWith("compose="));
  const names = windows().map((form) => draftOf(form) || "new");
  const query = [...others, ...(names.length ? [`compose=${names.join(",")}`] : [])].join("&");
  const search = query && `?${query}`;
  if (search !== location.search) history.replaceState(history.state, "", location.pathname + search + location.hash);
}

function resize(form, size) {
  for (const name of ["minimized", "full"]) form.classList.toggle(name, size === name);
  form.querySelector("[data-minimize]").ariaLabel = size === "minimized" ? "Maximize" : "Minimize";
  form.querySelector("[data-full-screen]").ariaLabel = size === "full" ? "Exit full screen" : "Full screen";
  if (size !== "minimized") makeRoom(form);
}

/** Minimize the oldest windows until `form` fits beside the rest. */
function makeRoom(form) {
  const width = (one) => (one.matches(".minimized") ? MINIMIZED_WIDTH : OPEN_WIDTH);
  for (const other of windows().filter((one) => one !== form)) {
    if (other.matches(".full")) other.querySelector("[data-full-screen]").click();
    if (windows().reduce((sum, one) => sum + width(one), 0) > innerWidth - 20) resize(other, "minimized");
  }
}

function toggle(form, size) {
  resize(form, form.classList.contains(size) ? "docked" : size);
  if (!form.matches(".minimized")) editorOf(form).focus();
}

async function close(form) {
  const editor = editorOf(form);
  const release = hold();
  try {
    if (!(await editor.flush())) return;
    editor.remove();
    // A conversation shows its draft again. A reply box that is being written in must not be drawn over.
    const changed = saved.has(form) || (editor.draft && editor.fields.parent.value);
    if (changed && !document.querySelector(".writer-inline")) await redraw();
  } finally {
    release();
  }
}

// A draft has one editor on a page, and a window comes before a reply box.
on("editor:open", ".writer", (form) => {
  const twins = [...document.querySelectorAll(".writer")].filter((one) => draftOf(form) && draftOf(one) === draftOf(form));
  const kept = twins.find((one) => one.matches(".writer-window")) ?? twins[0] ?? form;
  for (const twin of twins) if (twin !== kept) twin.remove();
  if (form.matches(".writer-window")) {
    resize(kept, kept.matches(".full") ? "full" : "docked");
    if (kept !== form) editorOf(kept).focus();
  }
  writeUrl();
});

on("editor:saved", ".writer-window", (form) => saved.add(form));

for (const type of ["editor:saved", "editor:closed", "htmx:pushedIntoHistory", "htmx:replacedInHistory", "htmx:historyRestore"]) {
  document.addEventListener(type, writeUrl);
}

on("input", '.writer-window [name="subject"]', ({ form, value }) => {
  form.querySelector("h2").textContent = value.trim() || "New Message";
  form.ariaLabel = `Compose: ${value.trim() || "New Message"}`;
});

on("click", ".writer-window :is([data-minimize], .writer-title h2)", (control) => toggle(control.closest("form"), "minimized"));
on("click", ".writer-window [data-full-screen]", (button) => toggle(button.form, "full"));
on("click", ".writer-window [data-save-close]", (button) => close(button.form));

on("click", "#windows", (dock, event) => {
  if (event.target === dock && dock.querySelector(".full")) resize(dock.querySelector(".full"), "minimized");
});

on("keydown", ".writer-window", (form, event) => event.key === "Escape" && close(form));
