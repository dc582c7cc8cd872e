// ECG paper. One SVG unit is one millimetre.

import { attachCalipers } from "./calipers.js";
import { svg } from "./dom.js";

export const MS_PER_MM = 40;
const MARGIN_MM = 10;
const WINDOW_MS = 10_000;
const WIDTH_MM = MARGIN_MM + WINDOW_MS / MS_PER_MM;
const ROW_MM = 30;
const MARK_MM = 12;

export const LAYOUTS = [
  { name: "3 × 4", rows: 3, rhythm: ["II"] },
  { name: "6 × 2", rows: 6, rhythm: [] },
  { name: "12 × 1", rows: 12, rhythm: [] },
];

export function grid(x, y, width, height) {
  const lines = (step) => {
    let d = "";
    for (let at = Math.ceil(x / step) * step; at <= x + width; at += step) d += `M${at} ${y}v${height}`;
    for (let at = Math.ceil(y / step) * step; at <= y + height; at += step) d += `M${x} ${at}h${width}`;
    return svg("path", { class: `grid-${step}`, d });
  };
  return [svg("rect", { class: "sheet", x, y, width, height }), lines(1), lines(5)];
}

export function trace(samplesUv, x, y, msPerSample, mmPerMv) {
  const points = samplesUv.map(
    (uv, sample) => `${x + (sample * msPerSample) / MS_PER_MM},${y - (uv * mmPerMv) / 1000}`,
  );
  return svg("polyline", { class: "trace", points: points.join(" ") });
}

// Each lead's place. Columns follow on in time, and share out a short recording between them.
function arrange(leads, { rows, rhythm }, durationMs) {
  const columnMs = durationMs / (leads.length / rows);
  const cells = leads.map((lead, index) => {
    const startMs = Math.floor(index / rows) * columnMs;
    return { lead, row: index % rows, startMs, stopMs: startMs + columnMs };
  });
  const strips = rhythm.map((lead, index) => ({ lead, row: rows + index, startMs: 0, stopMs: durationMs }));
  return [...cells, ...strips].map((cell) => ({ ...cell, y: (cell.row + 0.5) * ROW_MM }));
}

const xOf = (ms) => MARGIN_MM + ms / MS_PER_MM;

function cellSamples(tracing, { lead, startMs, stopMs }) {
  const [first, last] = [startMs, stopMs].map((ms) => Math.round(ms / tracing.ms_per_sample));
  return tracing.signals_uv[lead]?.slice(first, last) ?? [];
}

function markSpans(marks, { lead, startMs, stopMs, y }) {
  return marks
    .filter((mark) => mark.lead === lead && mark.onset_ms < stopMs && mark.offset_ms > startMs)
    .map((mark) => {
      const x = xOf(Math.max(mark.onset_ms, startMs));
      const width = xOf(Math.min(mark.offset_ms, stopMs)) - x;
      return svg("rect", { class: `wave-${mark.wave}`, x, width, y: y - MARK_MM / 2, height: MARK_MM });
    });
}

export function drawLeads(paper, tracing, { layout, mmPerMv, showMarks }, onLead) {
  const cells = arrange(tracing.leads, layout, tracing.duration_ms).map((cell) => ({
    ...cell,
    samplesUv: cellSamples(tracing, cell),
  }));
  // The sheet grows, so that a tall complex in the first or last row is never cut off.
  const reach = cells.flatMap(({ y, samplesUv }) =>
    [Math.max(0, ...samplesUv), Math.min(0, ...samplesUv)].map((uv) => y - (uv * mmPerMv) / 1000),
  );
  const bottomRow = cells.at(-1).y + ROW_MM / 2;
  const top = Math.max(-2 * ROW_MM, Math.min(0, ...reach) - 1);
  const height = Math.min(bottomRow + 2 * ROW_MM, Math.max(bottomRow, ...reach) + 1) - top;
  paper.setAttribute("viewBox", `0 ${top} ${WIDTH_MM} ${height}`);
  paper.replaceChildren(...grid(0, top, WIDTH_MM, height));
  for (const cell of cells) {
    const { lead, startMs, y, samplesUv } = cell;
    const x = xOf(startMs);
    const pulseOrTick = startMs ? `M${x} ${y - 5}v3m0 4v3` : `M1 ${y}h2v${-mmPerMv}h5v${mmPerMv}h1`;
    const line = trace(samplesUv, x, y, tracing.ms_per_sample, mmPerMv);
    line.dataset.lead = lead;
    paper.append(
      ...markSpans(showMarks ? tracing.marks : [], cell),
      svg("path", { class: "trace", d: pulseOrTick }),
      line,
      svg("text", { class: "lead-name", x: x + 1, y: y - 9 }, samplesUv.length ? lead : `${lead}: no signal`),
    );
  }
  attachCalipers(paper, MS_PER_MM, mmPerMv, ({ x, y }) => {
    const cell = cells.findLast((each) => xOf(each.startMs) <= x && Math.abs(y - each.y) <= ROW_MM / 2);
    if (cell) onLead(cell.lead);
  });
}
