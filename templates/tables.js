"use strict";
// A table that is wider than the window says so.
const watcher = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    target.parentElement.classList.toggle("scrolls", target.scrollWidth > target.clientWidth + 1);
  }
});
document.fonts.ready.then(() => document.querySelectorAll(".rules").forEach((frame) => watcher.observe(frame)));

// A spreadsheet starts a new row at a cell's second line, so cells have one line while they are copied.
document.addEventListener("copy", () => {
  document.body.classList.add("copying");
  requestAnimationFrame(() => document.body.classList.remove("copying"));
});
