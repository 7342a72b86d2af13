// Gmail's frame around the shared editor: the reply box, changing the type of a response, and what follows a save.
import "../editor/main.js";
import { editorOf, mount } from "../editor/editor.js";
import { ask, parse } from "../editor/requests.js";
import { enterDialog } from "../ui/dialogs.js";
import { on } from "../ui/events.js";
import { redraw, updateDraftCount } from "./compose-page.js";
import "./compose-windows.js";

const startOf = ({ fields }, mode = fields.mode.value) => new URLSearchParams({ parent: fields.parent.value, mode });
const fetchForm = async (...request) => parse(await (await ask(...request)).text());

function bringToLife(form) {
  htmx.process(form);
  mount();
}

async function switchTo(editor, mode) {
  if (!(await editor.flush())) return;
  await editor.run(async () => {
    const body = editor.values();
    body.set("mode", mode);
    const form = editor.draft
      ? await fetchForm("mail/compose/switch", { method: "POST", body })
      : await fetchForm(`mail/compose/${editor.fields.inline ? "inline" : "new"}?${startOf(editor, mode)}`);
    form.className = editor.form.className;
    editor.form.before(form);
    editor.remove();
    bringToLife(form);
  });
}

on("click", ".writer [data-mode]", (item) => switchTo(editorOf(item), item.dataset.mode));

on("click", ".writer [data-pop-out]", async (button) => {
  const editor = editorOf(button);
  if (!(await editor.flush())) return;
  await editor.run(async () => {
    const form = await fetchForm(`mail/compose/${editor.draft || `new?${startOf(editor)}`}`);
    editor.remove();
    document.getElementById("windows").append(form);
    bringToLife(form);
    if (button.dataset.popOut === "subject") form.elements.subject.select();
    await redraw();
  });
});

// Reply on a message that is already being answered goes to that answer. On another, the first answer stays in view.
document.addEventListener("htmx:confirm", (event) => {
  const url = new URL(event.detail.path, document.baseURI);
  if (!url.pathname.endsWith("/mail/compose/inline")) return;
  const open = [...document.querySelectorAll(".writer-inline")].map(editorOf);
  const editor = open.find(({ fields }) => fields.parent.value === url.searchParams.get("parent"));
  if (!editor) {
    const reply = document.getElementById("reply");
    return reply.before(...open.filter((e) => (e.draft || e.dirty) && reply.contains(e.form)).map((e) => e.form));
  }
  event.preventDefault();
  const mode = url.searchParams.get("mode");
  if (mode === editor.fields.mode.value) editor.focus();
  else switchTo(editor, mode);
}, true);

on("editor:open", ".writer-inline[data-focus]", (form) => form.scrollIntoView({ block: "nearest" }));

on("editor:saved", ".writer", (form, { detail }) => {
  // The save has released any held send, so that can't be undone any more.
  document.querySelector('#notice:has(a) [data-undo][hx-post^="mail/compose/"]')?.remove();
  if (!detail.created) return;
  const listed = location.pathname.endsWith("/mail/drafts") && !editorOf(form).ending;
  detail.wait(listed ? redraw() : updateDraftCount());
});

on("editor:refused", ".writer", (form, event) => {
  event.preventDefault();
  const scrim = form.querySelector("[data-refusal]").content.firstElementChild.cloneNode(true);
  scrim.querySelector("p").textContent = event.detail.text;
  document.getElementById("dialog").append(scrim);
  enterDialog();
});
