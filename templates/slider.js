"use strict";
// The threshold slider. Every number comes with the page, already rounded; this only looks them up and draws.
for (const root of document.querySelectorAll(".slider")) {
  const markers = JSON.parse(root.dataset.markers);
  const part = (name) => root.querySelector(`[data-part="${name}"]`);
  const input = part("input");
  const BINS = 32;
  const AXIS_CHARACTERS = 40; // a drawing cannot wrap text, so a longer label goes below it
  let marker;

  const draw = (parent, tag, attributes, text = "") => {
    const node = document.createElementNS(parent.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.textContent = text;
    parent.append(node);
  };
  const point = (stop) => [(200 * marker.fp[stop]) / marker.controls, 200 - (200 * marker.tp[stop]) / marker.cases];

  // The nearest edge moves onto the threshold, so that its line passes between the bars and never through one.
  const binsAround = (stop) => {
    const edges = Array.from({ length: BINS + 1 }, (_, edge) => edge / BINS);
    const split = Math.round(marker.at[stop] * BINS);
    edges[split] = marker.at[stop];
    return { edges, split };
  };

  const shares = (positives, total, stop, split) => {
    const inBin = Array(BINS).fill(0);
    marker.between.forEach((position, step) => {
      const own = Math.floor(position * BINS);
      const bin = step >= stop ? Math.max(own, split) : Math.min(own, split - 1);
      inBin[Math.min(Math.max(bin, 0), BINS - 1)] += Math.abs(positives[step] - positives[step + 1]) / total;
    });
    return inBin;
  };

  const drawDistributions = (stop) => {
    const bars = part("bars");
    const { edges, split } = binsAround(stop);
    const groups = [shares(marker.tp, marker.cases, stop, split), shares(marker.fp, marker.controls, stop, split)];
    const scale = 78 / Math.max(...groups.flat());
    bars.replaceChildren();
    groups.forEach((group, isControl) => {
      const colour = isControl ? "#737d86" : marker.colour;
      group.forEach((share, bin) => {
        const positive = bin >= split !== marker.lower;
        const isWrong = positive === Boolean(isControl);
        const height = share * scale;
        const left = 320 * edges[bin] + (bin === split ? 2.5 : 1);
        const right = 320 * edges[bin + 1] - (bin + 1 === split ? 2.5 : 1);
        const box = { x: left, y: isControl ? 100 : 100 - height, width: right - left, height };
        if (height) draw(bars, "rect", { ...box, stroke: colour, fill: isWrong ? "#fff" : colour });
      });
    });
    part("line").setAttribute("d", `M${320 * marker.at[stop]} 16V182`);
  };

  const show = () => {
    const stop = Number(input.value);
    const tp = marker.tp[stop];
    const fp = marker.fp[stop];
    const counts = { tp, fp, fn: marker.cases - tp, tn: marker.controls - fp };
    for (const [name, count] of Object.entries(counts)) part(name)?.replaceChildren(count);
    for (const name of ["rule", "sensitivity", "specificity"]) part(name).textContent = marker[name][stop];
    input.setAttribute("aria-valuetext", marker.rule[stop]);
    part("point").setAttribute("transform", `translate(${point(stop)})`);
    drawDistributions(stop);
  };

  const choose = () => {
    marker = markers[part("marker").selectedIndex];
    input.max = marker.tp.length - 1;
    input.value = marker.start;
    part("curve").setAttribute("points", marker.tp.map((_, stop) => point(stop)).join(" "));
    root.style.setProperty("--marker", marker.colour);
    const fits = marker.axis.length <= AXIS_CHARACTERS;
    part("axis").textContent = fits ? marker.axis : "";
    part("long-axis").textContent = fits ? "" : marker.axis;
    part("thinned").hidden = !marker.thinned;
    part("apparent").hidden = !marker.apparent;
    part("ticks").replaceChildren();
    for (const [position, text] of marker.ticks) draw(part("ticks"), "text", { x: 320 * position, y: 215 }, text);
    show();
  };

  input.addEventListener("input", show);
  part("marker").addEventListener("change", choose);
  part("reset").addEventListener("click", choose);
  choose();
  root.hidden = false;
}
