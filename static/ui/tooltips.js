// Drawn tooltips, since a headless screenshot shows no native one. data-tip gives the text; empty, the aria-label does.
const tip = Object.assign(document.createElement("div"), { className: "tooltip", hidden: true });
tip.setAttribute("aria-hidden", "true");
document.body.append(tip);

function showTip(element) {
  const owner = element?.closest?.('[data-tip]:not([aria-expanded="true"])');
  tip.hidden = !owner;
  if (!owner) return;
  tip.textContent = owner.dataset.tip || owner.getAttribute("aria-label");
  tip.style.left = 0;
  const box = owner.getBoundingClientRect();
  const { width, height } = tip.getBoundingClientRect();
  tip.style.left = `${Math.round(Math.max(4, Math.min(box.left + (box.width - width) / 2, innerWidth - width - 4)))}px`;
  tip.style.top = `${Math.round(box.bottom + height + 8 > innerHeight ? box.top - height - 4 : box.bottom + 4)}px`;
}

document.addEventListener("mouseover", (event) => showTip(event.target));
// The scroll that brings a link under the pointer may be reported after the pointer has arrived.
document.addEventListener("scroll", () => tip.hidden || showTip(document.querySelector("[data-tip]:hover")), true);

for (const type of ["mousedown", "keydown", "htmx:afterSettle"]) {
  document.addEventListener(type, () => (tip.hidden = true), true);
}
