// The list at the side. The server filters it and sends one page, however long it is.

import { get } from "./api.js";
import { $, count, html, levelChip } from "./dom.js";

let page = { start: 0, size: 0 };
let latestRequest = 0;

export const listQuery = () => ({ view: $("view").value || "all", search: $("search").value });

export const describeLabels = (labels) =>
  labels.map(({ reader, label }) => `${reader}: ${label}`).join(" · ");

function drawRow(row, currentId, onOpen) {
  const labels = [row.label && `✓ ${row.label}`, describeLabels(row.others)].filter(Boolean);
  return html(
    "li",
    { "aria-current": row.id === currentId, title: row.record, click: () => onOpen(row.id) },
    html("span", { class: "rank" }, count(row.position + 1)),
    html("span", { class: "name" }, row.record),
    row.level && levelChip(row.level, row.percentile.toFixed(2)),
    row.status !== "ok" && html("small", {}, `Not scored: ${row.status}`),
    labels.length && html("small", { class: "labels" }, labels.join(" · ")),
  );
}

// Shows the page that holds the current case or, given `pageStep`, one beside the page shown.
export async function drawList(currentId, onOpen, pageStep) {
  const request = ++latestRequest;
  const query = listQuery();
  const place = pageStep ? { start: page.start + pageStep * page.size } : { around: currentId ?? "" };
  const answer = await get("cases", { ...query, ...place });
  if (request !== latestRequest) return;
  page = answer;
  const stop = page.start + page.rows.length;
  $("view").replaceChildren(
    ...page.views.map(({ id, name, cases }) => html("option", { value: id }, `${name} (${count(cases)})`)),
  );
  $("view").value = query.view;
  $("rows").replaceChildren(...page.rows.map((row) => drawRow(row, currentId, onOpen)));
  ($("rows").querySelector("[aria-current=true]") ?? $("rows").firstChild)?.scrollIntoView({ block: "nearest" });
  $("page").textContent = stop ? `${count(page.start + 1)}–${count(stop)} of ${count(page.matching)}` : "None";
  $("page-before").disabled = !page.start;
  $("page-after").disabled = stop >= page.matching;
  const [all, unread] = page.views.map((view) => view.cases);
  $("progress").textContent = `${count(all - unread)} of ${count(all)} read`;
}
