// The visible texts whose contrast with their background is under WCAG's 4.5 to 1. Mail sets its own colours.
() => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (layers) => {
    for (const color of layers) {
      pen.fillStyle = color;
      pen.fillRect(0, 0, 1, 1);
    }
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((v) => (v < 11 ? v / 3295 : ((v / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const grounds = (element) => (element ? [...grounds(element.parentElement), getComputedStyle(element).backgroundColor] : ["#fff"]);
  const hasText = (element) => element.matches("input:not([type]), textarea") || [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  return [...document.body.querySelectorAll("*")]
    .filter((element) => hasText(element) && element.checkVisibility({ opacityProperty: true }))
    .filter((element) => !element.closest(":disabled, [aria-disabled], .sr-only, .mail-body [style]"))
    .filter((element) => {
      const [back, front] = [luminance(grounds(element)), luminance([getComputedStyle(element).color])];
      return Math.max(back / front, front / back) < 4.5;
    })
    .map((element) => `${element.className || element.tagName}: ${element.textContent.trim().slice(0, 30)}`);
}
