// The median beats, shaded by what each part of them added to the score.

import { attachCalipers } from "./calipers.js";
import { $, html, signed, svg } from "./dom.js";
import { MS_PER_MM, grid, trace } from "./paper.js";

const MM_PER_MV = 10;
const AXIS_TEXT_PX = 13;
// One scale for every recording, so that a weak explanation looks weak.
const FULL_SHADE_LOG_ODDS_PER_MS = 0.025;
const MAX_OPACITY = 0.65;

let shown = {};
let openLead;

const percent = (share) => `${Math.round(100 * share)}%`;
const direction = (logOdds) => (logOdds < 0 ? "lowers" : "raises");

// The part of the paper that holds these beats, with at least 1 mV above and 0.5 mV below.
function frame(beats) {
  const { beat_start_ms: startMs, beat_stop_ms: stopMs } = shown.tracing;
  const heightsMm = beats.flat().map((uv) => (uv * MM_PER_MV) / 1000);
  const y = -Math.min(60, Math.max(10, ...heightsMm)) - 2;
  const bottom = -Math.max(-60, Math.min(-5, ...heightsMm)) + 2;
  return { x: startMs / MS_PER_MM, y, width: (stopMs - startMs) / MS_PER_MM, height: bottom - y };
}

function shadedBeat(lead, { x, y, height }) {
  const { tracing, explanation } = shown;
  const width = explanation?.bin_ms / MS_PER_MM;
  const shades = (explanation?.by_time?.[lead] ?? []).map((logOdds, bin) => {
    const strength = Math.abs(logOdds) / explanation.bin_ms / FULL_SHADE_LOG_ODDS_PER_MS;
    const opacity = MAX_OPACITY * Math.min(1, strength);
    const place = { x: x + bin * width, y, width, height, "shape-rendering": "crispEdges" };
    return svg("rect", { class: direction(logOdds), opacity, ...place });
  });
  return [...shades, trace(tracing.median_beats_uv[lead], x, 0, tracing.ms_per_sample, MM_PER_MV)];
}

function describe({ tracing, explanation }) {
  const beats = tracing.median_beats_uv;
  if (!Object.keys(beats).length) return ["Too few beats were found for a median beat."];
  if (!explanation?.shares) return ["Median beats. ", explanation?.absent ?? ""];
  const { time, lead, neither } = explanation.shares;
  return [
    "Median beats, shaded where they ",
    html("b", { class: "raises" }, "raised"),
    " or ",
    html("b", { class: "lowers" }, "lowered"),
    ` this window's score (the models' SHAP values; under each lead, its total in log-odds). `,
    `The shading holds ${percent(time)} of the evidence; ${percent(lead)} has a lead but no time`,
    neither ? `, and ${percent(neither)} has neither. ` : ". ",
    "It shows what the models used, not a diagnosis.",
  ];
}

export function drawBeats(tracing, explanation) {
  shown = { tracing, explanation };
  const leads = tracing.leads.filter((lead) => lead in tracing.median_beats_uv);
  const box = frame(Object.values(tracing.median_beats_uv));
  const thumbnails = leads.map((lead) => {
    const total = explanation?.by_lead?.[lead];
    const viewBox = Object.values(box).join(" ");
    return html(
      "button",
      { click: () => openBeat(lead), "aria-label": `Median beat of ${lead}` },
      html("b", {}, lead),
      svg("svg", { viewBox, height: 104, preserveAspectRatio: "none" }, ...shadedBeat(lead, box)),
      total !== undefined && html("small", { class: direction(total) }, signed(total)),
    );
  });
  $("beats").replaceChildren(...thumbnails);
  $("explanation").replaceChildren(...describe(shown));
  if ($("beat-dialog").open) openBeat(openLead);
}

export function openBeat(lead) {
  const { tracing, explanation } = shown;
  const beat = tracing.median_beats_uv[lead];
  if (!beat) return;
  openLead = lead;
  $("beat-dialog").showModal();
  const box = frame([beat]);
  const { width: widthPx, height: heightPx } = $("beat").getBoundingClientRect();
  const width = Math.max(box.width, (box.height * widthPx) / heightPx);
  const sheet = [box.x - (width - box.width) / 2, box.y, width, box.height];
  const axis = { class: "axis", y: box.y + box.height - 0.4, "font-size": (AXIS_TEXT_PX * width) / widthPx };
  const ticks = [-200, 0, 200, 400].map((ms) => svg("text", { ...axis, x: ms / MS_PER_MM }, `${ms} ms`));
  $("beat").setAttribute("viewBox", sheet.join(" "));
  $("beat").replaceChildren(...grid(...sheet), ...shadedBeat(lead, box), ...ticks);
  attachCalipers($("beat"), MS_PER_MM, MM_PER_MV);
  $("beat-title").textContent = `${lead}: median of ${tracing.beat_count} beats`;
  const placed = explanation?.by_time?.[lead].reduce((sum, logOdds) => sum + logOdds);
  $("beat-note").textContent =
    "A small square is 40 ms by 0.1 mV. Times are from the QRS peak over all leads. " +
    (placed === undefined
      ? ""
      : `This lead adds ${signed(explanation.by_lead[lead])} to the log-odds; ${signed(placed)} of that is shaded.`);
}

export function stepLead(step) {
  const leads = shown.tracing.leads.filter((lead) => lead in shown.tracing.median_beats_uv);
  openBeat(leads.at((leads.indexOf(openLead) + step) % leads.length));
}
