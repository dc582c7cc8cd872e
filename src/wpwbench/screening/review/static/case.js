// Drawing one case: its heading, labels and tracing.

import { drawBeats, openBeat } from "./beats.js";
import { $, html, levelChip } from "./dom.js";
import { LAYOUTS, drawLeads } from "./paper.js";
import { describeLabels } from "./worklist.js";

export const display = { layout: LAYOUTS[0], mmPerMv: 10, filtered: false, showMarks: true };

const clock = (seconds) =>
  new Date(1000 * seconds).toISOString().slice(seconds < 3600 ? 14 : 11, 19);

function historyLine({ reader, label, blind, saved_at }) {
  const when = new Date(saved_at).toLocaleString();
  return html("li", {}, `${when}, ${reader}: ${label ?? "withdrawn"}${blind ? " (blind)" : ""}`);
}

export function drawCase(shown) {
  $("case").hidden = false;
  $("record").textContent = shown.record;
  $("path").textContent = shown.path;
  $("level").replaceChildren(shown.level ? levelChip(shown.level) : "");
  $("score").textContent = shown.level ? `percentile ${shown.percentile.toFixed(3)}` : "";
  $("patient").value = shown.patient_id;
  $("patient").readOnly = shown.patient_from_worklist;
  $("others").textContent = describeLabels(shown.others);
  $("history").replaceChildren(...shown.history.map(historyLine));
  $("notes").textContent = shown.notes.join("\n");
  for (const button of $("choices").children) {
    button.ariaPressed = button.value === shown.label;
    button.disabled = !shown.tracing && button.dataset.definite === "true";
  }
  $("tracing").hidden = !shown.tracing;
  if (!shown.tracing) return;
  drawWindows(shown);
  drawTracing(shown);
  drawBeats(shown.tracing);
}

function drawWindows({ tracing, scored_window }) {
  const options = tracing.window_starts_s.map((startS, index, all) => {
    const mark = index === scored_window ? ", gave the score" : "";
    return html("option", {}, `Window ${index + 1} of ${all.length}, from ${clock(startS)}${mark}`);
  });
  $("window").replaceChildren(...options);
  $("window").selectedIndex = tracing.window;
  $("window").hidden = options.length < 2;
}

export function drawTracing({ tracing }) {
  if (!tracing) return;
  $("layout").firstChild.textContent = display.layout.name;
  $("gain").firstChild.textContent = `25 mm/s, ${display.mmPerMv} mm/mV`;
  $("filter").firstChild.textContent = `${tracing.filter}, recorded at ${tracing.rate_hz} Hz`;
  $("marks").ariaPressed = display.showMarks;
  $("marks").hidden = !tracing.marks.length;
  drawLeads($("paper"), tracing, display, openBeat);
}
