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

  // For each bin: the share of a group that the threshold calls negative, and positive.
  const bins = (positives, total, stop) => {
    const shares = Array.from({ length: BINS }, () => [0, 0]);
    marker.between.forEach((position, step) => {
      const positive = step >= stop !== marker.lower;
      const bin = Math.min(Math.floor(position * BINS), BINS - 1);
      shares[bin][Number(positive)] += Math.abs(positives[step] - positives[step + 1]) / total;
    });
    return shares;
  };

  const drawDistributions = (stop) => {
    const bars = part("bars");
    const groups = [bins(marker.tp, marker.cases, stop), bins(marker.fp, marker.controls, stop)];
    const scale = 78 / Math.max(...groups.flat().map(([negative, positive]) => negative + positive));
    bars.replaceChildren();
    groups.forEach((shares, isControl) => {
      const colour = isControl ? "#737d86" : marker.colour;
      shares.forEach(([negative, positive], bin) => {
        let base = 0;
        (isControl ? [negative, positive] : [positive, negative]).forEach((share, isWrong) => {
          const height = share * scale;
          const y = isControl ? 100 + base : 100 - base - height;
          const box = { x: (bin * 320) / BINS + 1, y, width: 320 / BINS - 2, height };
          if (height) draw(bars, "rect", { ...box, stroke: colour, fill: isWrong ? "#fff" : colour });
          base += height;
        });
      });
    });
    part("line").setAttribute("d", `M${320 * marker.at[stop]} 14V186`);
  };

  const show = () => {
    const stop = Number(input.value);
    const tp = marker.tp[stop];
    const fp = marker.fp[stop];
    const counts = { tp, fp, fn: marker.cases - tp, tn: marker.controls - fp };
    for (const [name, count] of Object.entries(counts)) part(name).textContent = count;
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
