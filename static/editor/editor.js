// An editor's life: opening, autosaving, sending and discarding. Its requests run one after another, so each knows
// the draft that the one before it made. A skin listens for these events, which bubble from the form:
// "editor:open", "editor:saved" ({created, time, wait}), "editor:refused" ({text}; cancel it to show the text yourself),
// and on the document, "editor:closed".
import { hold } from "../ui/busy.js";
import { sentence } from "../ui/errors.js";
import { on } from "../ui/events.js";
import { ask } from "./requests.js";

const SAVE_DELAY = 200;
const editors = new WeakMap();
const unsaved = new Set();

export const editorOf = (element) => editors.get(element.closest("[data-editor]"));

class Editor {
  #queue = Promise.resolve();
  #timer = 0;
  #release = null;
  #tasks = 0;
  #foldedQuote = "";
  dirty = false;
  ending = false;
  saving = false;

  constructor(form) {
    this.form = form;
    this.fields = form.elements;
    this.body = form.querySelector("[data-body]");
    const quote = this.body.querySelector(":scope > .quote:last-child");
    if (quote && !quote.nextSibling?.textContent.trim()) {
      this.#foldedQuote = quote.outerHTML;
      quote.remove();
      form.querySelector("[data-unfold]").hidden = false;
    }
  }

  get draft() {
    return this.fields.draft.value;
  }

  emit(type, detail = {}) {
    return this.form.dispatchEvent(new CustomEvent(`editor:${type}`, { bubbles: true, cancelable: true, detail }));
  }

  focus() {
    const addressed = this.form.querySelector('.recipient input[name="to"]');
    (addressed ? this.body : this.form.querySelector('[role="combobox"][name="to"]')).focus();
  }

  unfold() {
    if (!this.body.firstChild) this.body.innerHTML = "<div><br></div>";
    this.body.insertAdjacentHTML("beforeend", this.#foldedQuote);
    this.#foldedQuote = "";
  }

  /** The form's values. The quote is a field of its own, so that another type of response can replace it. */
  values() {
    const body = this.body.cloneNode(true);
    const quote = body.lastChild?.matches?.(".quote") && !this.#foldedQuote ? body.removeChild(body.lastChild) : null;
    this.fields.body.value = body.innerHTML;
    this.fields.quote.value = quote?.outerHTML ?? this.#foldedQuote;
    return new FormData(this.form);
  }

  /** Note an edit. The page is busy from now until it is saved. */
  changed() {
    this.dirty = true;
    this.#release ??= hold();
    unsaved.add(this);
    this.#say("[data-status]", "");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), SAVE_DELAY);
  }

  /** Run `task` after those before it, with the page busy. Resolves to whether it succeeded. */
  run(task) {
    const release = hold();
    this.#tasks += 1;
    unsaved.add(this);
    this.#queue = this.#queue.then(task).then(() => true, (error) => {
      this.#say("[data-error]", error.message);
      return false;
    }).finally(() => {
      if (--this.#tasks === 0 && !this.#release) unsaved.delete(this);
      release();
    });
    return this.#queue;
  }

  /** Save any edit now. */
  flush() {
    const done = this.run(() => this.dirty && this.save());
    clearTimeout(this.#timer);
    this.#release?.();
    this.#release = null;
    return done;
  }

  /** Only for a task of `run`. An upload is a File, or a path in Files. */
  async save(uploads = [], options = {}) {
    const body = this.values();
    for (const file of uploads) body.append(file instanceof File ? "upload" : "stored", file);
    this.dirty = false;
    this.saving = true;
    let saved;
    try {
      saved = await (await ask("editor/save", { method: "POST", body, ...options })).json();
    } catch (error) {
      this.dirty = true;
      throw error;
    } finally {
      this.saving = false;
    }
    const created = this.draft !== String(saved.draft);
    this.fields.draft.value = saved.draft;
    this.form.querySelector("[data-files]").insertAdjacentHTML("beforeend", saved.files);
    this.#say("[data-error]", "");
    this.#say("[data-status]", this.dirty ? "" : "Draft saved");
    const waits = [];
    this.emit("saved", { created, time: saved.time, wait: (promise) => waits.push(promise) });
    await Promise.allSettled(waits);
  }

  /** Post the form to `url`, whose answer is the next page, and close. If that is refused, everything stays. */
  async end(url) {
    if (this.ending) return;
    this.ending = true;
    const release = hold();
    // A save from another editor after the send would release it, and its Undo would come too late.
    await flushAll();
    await this.run(async () => {
      let xhr;
      this.form.addEventListener("htmx:beforeSend", (event) => (xhr = event.detail.xhr), { once: true });
      this.values();
      await htmx.ajax("POST", url, { source: this.form, target: "#app" }).catch(() => {});
      if (xhr?.status === 200) this.remove();
      else this.refuse(sentence(xhr?.responseText, xhr?.status));
    });
    this.ending = false;
    release();
  }

  refuse(text) {
    if (this.emit("refused", { text })) this.#say("[data-error]", text);
  }

  remove() {
    this.dirty = false;
    this.changed = () => {};
    this.form.remove();
    document.dispatchEvent(new CustomEvent("editor:closed"));
  }

  #say(selector, text) {
    const slot = this.form.querySelector(selector);
    if (slot) slot.textContent = text;
  }
}

const flushAll = () => Promise.all([...unsaved].map((editor) => editor.flush()));

/** Bring to life the editors that have appeared. */
export function mount() {
  for (const form of document.querySelectorAll("[data-editor]")) {
    if (editors.has(form) || !form.isConnected) continue;
    const editor = new Editor(form);
    editors.set(form, editor);
    // `end` reports these itself.
    for (const type of ["htmx:responseError", "htmx:sendError"]) form.addEventListener(type, (e) => e.stopPropagation());
    editor.emit("open");
    if (form.isConnected && "focus" in form.dataset) editor.focus();
  }
}

for (const type of ["htmx:afterSettle", "htmx:historyRestore", "DOMContentLoaded"]) document.addEventListener(type, mount);

// Any other request may draw the page again, and an editor with it, so it waits for the last keys to be saved.
document.addEventListener("htmx:confirm", (event) => {
  if (!unsaved.size || event.defaultPrevented || event.detail.elt.matches("[data-editor]")) return;
  event.preventDefault();
  const release = hold();
  flushAll().then(() => event.detail.issueRequest(true)).finally(release);
});

addEventListener("pagehide", () => {
  for (const editor of unsaved) {
    // With the first save still under way, another would make a second draft.
    const safe = !editor.ending && (editor.draft || !editor.saving);
    if (editor.dirty && safe) editor.save([], { keepalive: true }).catch(() => {});
  }
});

on("input", "[data-editor] :is([name], [data-body])", (field) => editorOf(field).changed());
on("change", "[data-editor] .select input", (field) => editorOf(field).changed());
on("submit", "[data-editor]", (form, event) => event.preventDefault());
on("click", "[data-editor] [data-send]", (button) => editorOf(button).end(button.dataset.send));
on("click", "[data-editor] [data-discard]", (button) => editorOf(button).end(button.dataset.discard));

on("click", "[data-editor] [data-unfold]", (button) => {
  editorOf(button).unfold();
  button.hidden = true;
  editorOf(button).body.focus();
});

on("keydown", "[data-editor]", (form, event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  form.querySelector("[data-send]").click();
});
