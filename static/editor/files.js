// Attaching files, from Files or by the file chooser, dropping or pasting, and taking them off again.
import { closeDialog } from "../ui/dialogs.js";
import { showError } from "../ui/errors.js";
import { on } from "../ui/events.js";
import { editorOf } from "./editor.js";

async function attach(editor, list) {
  const files = [...list];
  if (!files.length) return;
  await editor.run(async () => {
    const { dirty } = editor;
    try {
      await editor.save(files);
      editor.form.querySelector("[data-files]").lastElementChild.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (dirty) editor.changed();
      editor.refuse(error.message);
    }
  });
}

on("click", "[data-editor] [data-attach]", (button) => button.form.querySelector("[data-upload]").click());

// The picker is a dialog outside the editor that asked for it.
let picking;
on("click", "[data-editor] [data-attach-stored]", (button) => (picking = editorOf(button)), { capture: true });

on("submit", "[data-file-picker]", (form, event) => {
  event.preventDefault();
  const paths = new FormData(form).getAll("path");
  if (!paths.length) return showError(form, "Choose a file to attach.");
  closeDialog();
  attach(picking, paths);
});

on("change", "[data-editor] [data-upload]", (input) => {
  attach(editorOf(input), input.files);
  input.value = "";
});

on("dragover", "[data-editor]", (form, event) => event.dataTransfer.types.includes("Files") && event.preventDefault());

for (const type of ["drop", "paste"]) {
  on(type, "[data-editor]", (form, event) => {
    const data = event.dataTransfer ?? event.clipboardData;
    // Office programs put a picture of the copied text beside the text itself.
    if (!data?.files.length || (type === "paste" && data.getData("text/plain"))) return;
    event.preventDefault();
    attach(editorOf(form), data.files);
  });
}

on("click", "[data-editor] [data-remove-file]", (button) => {
  const editor = editorOf(button);
  button.closest("li").remove();
  editor.body.focus();
  editor.changed();
});
