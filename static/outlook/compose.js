// Outlook's frame around the shared editor: From, importance, and keeping the URL and the page in step with the draft.
import "../apps/reader.js";
import "../editor/main.js";
import { editorOf } from "../editor/editor.js";
import { ask } from "../editor/requests.js";
import { followAuthor } from "../editor/signature.js";
import { on } from "../ui/events.js";

const START = ["parent", "mode", "to", "cc", "bcc", "subject", "body"];
const composer = () => document.querySelector(".composer");

function writeUrl() {
  const draft = composer()?.elements.draft.value;
  const url = new URL(location);
  if (!draft || url.searchParams.get("draft") === draft) return;
  for (const name of START) url.searchParams.delete(name);
  url.searchParams.set("draft", draft);
  history.replaceState(history.state, "", url);
}

// hx-preserve goes by id. A page that was asked for before the first save still has the id from before it.
const idWhenAsked = new WeakMap();
const nameByDraft = (form) => form?.elements.draft.value && (form.id = `composer-${form.elements.draft.value}`);

document.addEventListener("htmx:beforeSend", ({ detail }) => idWhenAsked.set(detail.xhr, [composer(), composer()?.id]));
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const [form, id] = idWhenAsked.get(detail.xhr) ?? [];
  if (form && detail.xhr.responseText.includes(`id="${id}"`)) form.id = id;
});
document.addEventListener("htmx:afterSettle", () => nameByDraft(composer()));
document.addEventListener("htmx:afterSettle", writeUrl);

/** Only the counts change, so a selection or an open menu stays as it is. */
async function updateCounts() {
  const page = new DOMParser().parseFromString(await (await ask(location.href)).text(), "text/html");
  for (const fresh of page.querySelectorAll(".folder > a")) {
    for (const link of document.querySelectorAll(`.folder > a[href="${fresh.getAttribute("href")}"]`)) {
      if (link.textContent !== fresh.textContent) link.innerHTML = fresh.innerHTML;
    }
  }
}

on("editor:saved", ".composer", (form, { detail }) => {
  // The save has released any held send, so that can't be undone any more.
  document.querySelector('#notice [data-undo][hx-post^="owa/compose/"]')?.remove();
  form.querySelector("[data-saved]").textContent = `Draft saved at ${detail.time}`;
  nameByDraft(form);
  writeUrl();
  if (detail.created && !editorOf(form).ending) detail.wait(updateCounts());
});

on("editor:open", ".composer", (form) => {
  // The editor comes before the pane that stands for ticked rows.
  document.getElementById("selected")?.remove();
  form.closest("#reading").hidden = false;
  // Outlook shows the quoted message in full.
  const button = form.querySelector("[data-unfold]");
  if (!button.hidden) editorOf(form).unfold();
  button.hidden = true;
});

on("click", ".composer [data-importance]", ({ form, ariaPressed, dataset }) => {
  const level = ariaPressed === "true" ? "normal" : dataset.importance;
  form.elements.importance.value = level;
  for (const button of form.querySelectorAll("[data-importance]")) button.ariaPressed = button.dataset.importance === level;
  editorOf(form).changed();
});

on("click", ".composer [data-show]", (item) => {
  const { form, dataset } = item;
  const row = form.querySelector(`[data-row="${dataset.show}"]`);
  // Hidden recipients would still be sent to.
  row.hidden = !row.hidden && !row.querySelector(".recipient");
  item.ariaChecked = !row.hidden;
  if (dataset.show === "bcc") form.querySelector("[data-reveal]").hidden = !row.hidden;
});

on("click", ".composer [data-reveal]", ({ form }) => (form.querySelector('[data-show="bcc"]').ariaChecked = true));

function setAuthor(box) {
  box.form.elements.from.value = box.value;
  followAuthor(editorOf(box));
}

on("click", ".composer [data-author]", ({ form, dataset }) => {
  const box = form.querySelector("[data-from]");
  box.value = dataset.author;
  box.readOnly = Boolean(dataset.author);
  if (box.readOnly) setAuthor(box);
  else queueMicrotask(() => box.focus());
});

// The box takes one bare address, since a draft with no author or two can't be saved.
on("input", ".composer [data-from]", (box) => {
  const bare = (box.value.match(/<(.*)>/)?.[1] ?? box.value).replace(/[\s,;:"<>()]/g, "");
  if (bare !== box.value) box.value = bare;
  setAuthor(box);
});

// Left empty, the box goes back to the first address that the user may send from.
on("focusout", ".composer [data-from]", (box) => {
  if (box.value.trim()) return;
  box.value = box.form.querySelector("[data-author]").dataset.author;
  setAuthor(box);
});
