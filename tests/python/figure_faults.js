// Evaluated in a page: lists the labels that touch, are cut off, or are tiny.
() => {
  const faults = [];
  for (const svg of document.querySelectorAll(".picture svg, body > svg")) {
    const frame = svg.getBoundingClientRect();
    if (frame.width === 0) continue; // A game has taken its place.
    const name = svg.closest("[aria-label]").ariaLabel.slice(0, 60);
    const labels = [...svg.querySelectorAll("text")].map((label) => {
      const { top, bottom } = label.getBoundingClientRect();
      // Firefox pads that box, so the sides come from the letters themselves.
      const [left, right] = [
        label.getStartPositionOfChar(0),
        label.getEndPositionOfChar(label.getNumberOfChars() - 1),
      ].map((end) => end.matrixTransform(label.getScreenCTM()).x);
      const size =
        parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a;
      // A line's box is taller than its letters.
      return { text: label.textContent, left, right, y: (top + bottom) / 2, size };
    });
    labels.forEach((a, index) => {
      if (a.size < 10) faults.push(`${name}: "${a.text}" is ${a.size}px`);
      if (
        a.left < frame.left - 1 ||
        a.right > frame.right + 1 ||
        a.y - a.size / 2 < frame.top - 1 ||
        a.y + a.size / 2 > frame.bottom + 1
      ) {
        faults.push(`${name}: "${a.text}" is cut off`);
      }
      for (const b of labels.slice(index + 1)) {
        const level = Math.abs(a.y - b.y) < (a.size + b.size) / 2;
        if (level && a.left < b.right && b.left < a.right) {
          faults.push(`${name}: "${a.text}" touches "${b.text}"`);
        }
      }
    });
  }
  return faults;
};
