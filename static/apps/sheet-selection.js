// The selection of a sheet's grid: a range from `anchor`, the active cell, to `end`.
const ranges = new WeakMap();
const format = new Intl.NumberFormat("en-US", { maximumFractionDigits: 6 }).format;

export const part = (sheet, name) => sheet.querySelector(`.sheet-${name}`);
export const gridOf = (sheet) => sheet.querySelector("table");
const letterOf = (cell) => cell.closest("table").rows[0].cells[cell.cellIndex].textContent;
export const nameOf = (cell) => letterOf(cell) + cell.parentElement.cells[0].textContent;

export function rangeOf(sheet) {
  const first = gridOf(sheet).rows[1].cells[1];
  return ranges.get(sheet) ?? { anchor: first, end: first };
}

/** The cell so many rows and columns from `cell`, or the last one on the way. */
export function offset(cell, down, right) {
  const { rows } = cell.closest("table");
  const within = (index, list) => list[Math.max(1, Math.min(index, list.length - 1))];
  return within(cell.cellIndex + right, within(cell.parentElement.rowIndex + down, rows).cells);
}

/** The corners of `B2`, `B2:C9` or `B:B`, or null if one of them is not shown. */
export function find(sheet, name) {
  const rows = [...gridOf(sheet).rows];
  const corners = name.toUpperCase().replace(/[\s$]/g, "").split(":");
  const cells = [corners[0], corners.at(-1)].map((corner, last) => {
    const [, letter, number] = corner.match(/^([A-Z]+)(\d*)$/) ?? [];
    const column = [...rows[0].cells].findIndex((cell) => cell.textContent === letter);
    return (number ? rows.find((row) => row.cells[0].textContent === number) : rows.at(last ? -1 : 1))?.cells[column];
  });
  return cells.every(Boolean) ? cells : null;
}

export function select(sheet, anchor, end = anchor) {
  const grid = gridOf(sheet);
  ranges.set(sheet, { anchor, end });
  for (const cell of grid.querySelectorAll("[aria-selected]")) cell.removeAttribute("aria-selected");
  grid.querySelector(".active")?.removeAttribute("id");
  grid.querySelector(".active")?.removeAttribute("class");
  const between = (list, a, b) => [...list].slice(Math.min(a, b), Math.max(a, b) + 1);
  const rows = between(grid.rows, anchor.parentElement.rowIndex, end.parentElement.rowIndex);
  const cells = rows.flatMap((row) => between(row.cells, anchor.cellIndex, end.cellIndex));
  for (const cell of cells) cell.setAttribute("aria-selected", "true");
  Object.assign(anchor, { className: "active", id: `${grid.parentElement.id}-${nameOf(anchor)}` });
  grid.setAttribute("aria-activedescendant", anchor.id);
  part(sheet, "name").value = anchor === end ? nameOf(anchor) : `${nameOf(anchor)}:${nameOf(end)}`;
  part(sheet, "column").textContent = letterOf(anchor);
  const bar = part(sheet, "formula");
  bar.value = bar.defaultValue = anchor.dataset.typed ?? anchor.textContent;
  bar.readOnly = anchor.hasAttribute("aria-readonly");
  summarise(part(sheet, "summary"), cells);
}

function summarise(output, cells) {
  const numbers = cells.filter((cell) => cell.dataset.number).map((cell) => Number(cell.dataset.number));
  const sum = numbers.reduce((a, b) => a + b, 0);
  const sums = numbers.length ? `Sum: ${format(sum)} · Average: ${format(sum / numbers.length)} · ` : "";
  const count = cells.filter((cell) => cell.textContent).length;
  const scope = "paged" in output.dataset ? " (this page)" : "";
  output.textContent = cells.length > 1 ? `${sums}Count: ${count}${scope}` : "";
}
