const rows = [...document.querySelectorAll("#episodes tbody tr")];
const filters = [...document.querySelectorAll(".filters select")];
const dialog = document.querySelector("dialog");
const PREFIX = "#episode-";

function applyFilters() {
  for (const row of rows) {
    row.hidden = !filters.every(({ name, value }) => !value || row.dataset[name].split(" ").includes(value));
  }
  document.querySelector("output").value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}

function showEpisode() {
  const name = location.hash.startsWith(PREFIX) && decodeURIComponent(location.hash.slice(PREFIX.length));
  const source = name && document.getElementById(`source-${name}`);
  if (!source) return dialog.close();
  // The source is this report's own markup, in which every value is already escaped.
  document.getElementById("episode").innerHTML = source.textContent;
  const links = rows.filter((row) => !row.hidden).map((row) => row.querySelector("a"));
  const place = links.findIndex((link) => link.textContent === name);
  for (const [id, link] of [["previous", links[place - 1]], ["next", links[place + 1]]]) {
    const button = document.getElementById(id);
    button.disabled = !link;
    button.onclick = () => location.replace(link.href);
  }
  if (!dialog.open) dialog.showModal();
}

for (const filter of filters) filter.addEventListener("change", applyFilters);
for (const link of document.querySelectorAll("a[data-task]")) {
  link.addEventListener("click", () => {
    for (const filter of filters) filter.value = filter.name === "task" ? link.dataset.task : "";
    applyFilters();
  });
}
document.getElementById("close").addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => {
  if (!dialog.open && location.hash.startsWith(PREFIX)) history.replaceState(null, "", "#episodes");
});
addEventListener("hashchange", showEpisode);
applyFilters();
showEpisode();
