// Measuring on paper: drag to set both points, then drag either to adjust it.

import { svg } from "./dom.js";

const CLICK_PX = 4;
const HANDLE_PX = 6;
const TEXT_PX = 14;
// Shorter spans are intervals within a beat, for which a rate means nothing.
const MIN_CYCLE_MS = 250;

export const clearCalipers = (paper) => paper.querySelector(".calipers")?.replaceChildren();

export function attachCalipers(paper, msPerMm, mmPerMv, onClick) {
  const layer = paper.appendChild(svg("g", { class: "calipers" }));
  const locate = (event) =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(paper.getScreenCTM().inverse());
  let ends = [];

  function draw() {
    const [from, to] = ends;
    const mmPerPx = 1 / paper.getScreenCTM().a;
    const ms = Math.abs(to.x - from.x) * msPerMm;
    const rate = ms >= MIN_CYCLE_MS ? ` (${Math.round(60_000 / ms)}/min)` : "";
    const reading = `${Math.round(ms)} ms${rate}, ${(Math.abs(to.y - from.y) / mmPerMv).toFixed(2)} mV`;
    const box = paper.viewBox.baseVal;
    const [overhang, inset] = [20 * mmPerPx, 110 * mmPerPx];
    const [top, bottom] = [Math.min(from.y, to.y) - overhang, Math.max(from.y, to.y) + overhang];
    const x = Math.min(Math.max((from.x + to.x) / 2, box.x + inset), box.x + box.width - inset);
    const y = top - overhang > box.y ? top - overhang / 4 : bottom + overhang;
    const legs = ends.map((end) => `M${end.x} ${top}V${bottom}M${from.x} ${end.y}H${to.x}`);
    layer.replaceChildren(
      svg("path", { d: legs.join("") }),
      ...ends.map((end, index) =>
        svg("circle", { cx: end.x, cy: end.y, r: HANDLE_PX * mmPerPx, "data-end": index }),
      ),
      svg("text", { x, y, "font-size": TEXT_PX * mmPerPx }, reading),
    );
  }

  paper.onpointerdown = (down) => {
    if (down.button) return;
    const handle = down.target.dataset.end;
    let dragging = handle !== undefined;
    paper.setPointerCapture(down.pointerId);
    paper.onpointermove = (move) => {
      if (!dragging && Math.hypot(move.x - down.x, move.y - down.y) < CLICK_PX) return;
      if (!dragging) ends = [locate(down)];
      dragging = true;
      ends[handle ?? 1] = locate(move);
      draw();
    };
    paper.onclick = () => dragging || onClick?.(locate(down));
    paper.onlostpointercapture = () => (paper.onpointermove = null);
  };
}
