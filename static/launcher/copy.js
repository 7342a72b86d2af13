// <button data-copy="ID"> copies the field with that id, and reports in the element after it.
for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", async () => {
    const field = document.getElementById(button.dataset.copy);
    field.select();
    let copied = true;
    try {
      await navigator.clipboard.writeText(field.value);
    } catch {
      // Over plain HTTP there is no clipboard API, except on localhost.
      copied = document.execCommand("copy");
    }
    button.nextElementSibling.textContent = copied ? "Copied." : "Copy the selected link.";
  });
}
