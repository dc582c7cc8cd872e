// Moving through the worklist, saving, and the keys.

import { get, post } from "./api.js";
import { drawBeats, stepLead } from "./beats.js";
import { clearCalipers } from "./calipers.js";
import { display, drawCase, drawTracing } from "./case.js";
import { chooseReader, openExport } from "./dialogs.js";
import { $, html } from "./dom.js";
import { LAYOUTS } from "./paper.js";
import { drawList, listQuery } from "./worklist.js";

let shown;
let unsaved;
let running = 0;
let queue = Promise.resolve();
const labelledIds = [];

function report(message) {
  if (message) $("beat-dialog").close();
  $("problem").hidden = !message;
  $("problem-text").textContent = message;
  $("retry").hidden = $("discard").hidden = !unsaved;
}

const reportError = (error) =>
  report(`${unsaved ? `NOT SAVED: ${unsaved.what}. ` : ""}${error.message}`);

// Actions run one at a time, and none runs while a save has failed.
function act(action) {
  $("case").ariaBusy = Boolean(++running);
  queue = queue
    .then(() => unsaved || (report(""), action()))
    .catch(reportError)
    .finally(() => ($("case").ariaBusy = Boolean(--running)));
}

const refreshList = (pageStep) => drawList(shown?.id, (id) => act(() => open(id)), pageStep);

async function open(id, window = "") {
  const opened = await get(`cases/${id}`, { window, filtered: Number(display.filtered) });
  if (id !== shown?.id) $("beat-dialog").close();
  drawCase((shown = opened));
  if (opened.tracing && opened.level) explain(opened);
  await refreshList();
}

async function explain(opened) {
  const explanation = await get(`cases/${opened.id}/explanation`, { window: opened.tracing.window })
    .catch((error) => ({ absent: `No explanation: ${error.message}` }));
  if (shown === opened) drawBeats(opened.tracing, explanation);
}

const reopen = () => shown && open(shown.id, shown.tracing?.window);

async function move(step, query = listQuery(), from = shown?.id ?? "") {
  const { id } = await get("next", { ...query, step, from });
  if (id) await open(id);
  return id;
}

async function save(change) {
  unsaved = change;
  $("saved").textContent = "";
  await post(`cases/${shown.id}/${change.path}`, { fingerprint: shown.fingerprint, ...change.body });
  unsaved = null;
  $("saved").textContent = `Saved: ${change.what}`;
  await change.after();
}

async function moveOn() {
  labelledIds.push(shown.id);
  const query = listQuery();
  if (await move(1, query.view === "all" ? { ...query, view: "unread" } : query)) return;
  $("saved").append(". End of the list.");
  await reopen();
}

// A key pressed while the next case loads would label a tracing that nobody has seen.
function label(name) {
  if (running || !shown) return;
  const what = `${shown.record}, ${name ?? "label withdrawn"}`;
  act(() => save({ path: "label", body: { label: name }, what, after: name ? moveOn : reopen }));
}

function savePatient() {
  const patient_id = $("patient").value;
  const what = `${shown.record}, patient ${patient_id || "unknown"}`;
  // Not an action in turn: a click on a label ends the typing, and must still count.
  const saving = save({ path: "patient", body: { patient_id }, what, after: refreshList });
  queue = Promise.all([queue, saving.catch(reportError)]);
}

function stepWindow(step) {
  const window = shown?.tracing?.window + step;
  if (window in (shown?.tracing?.window_starts_s ?? [])) return open(shown.id, window);
}

function bindControls() {
  const redrawAfter = (change) => () => (change(), drawTracing(shown));
  const settle = (action) => () => {
    const change = unsaved;
    unsaved = null;
    act(() => action(change));
  };
  const clicks = {
    layout: redrawAfter(() => (display.layout = LAYOUTS[LAYOUTS.indexOf(display.layout) + 1] ?? LAYOUTS[0])),
    gain: redrawAfter(() => (display.mmPerMv = { 10: 5, 5: 20, 20: 10 }[display.mmPerMv])),
    marks: redrawAfter(() => (display.showMarks = !display.showMarks)),
    filter: () => act(() => ((display.filtered = !display.filtered), reopen())),
    retry: settle(save),
    discard: settle(reopen),
    reader: () => act(async () => (await chooseReader(await get("session")), start())),
    "page-before": () => act(() => refreshList(-1)),
    "page-after": () => act(() => refreshList(1)),
    "open-export": () => act(openExport),
    "open-help": () => $("help-dialog").showModal(),
  };
  for (const [id, click] of Object.entries(clicks)) $(id).onclick = click;
  // A control that kept the focus would take the label keys for itself.
  document.onchange = ({ target }) => target.closest("dialog") || target.blur();
  $("view").onchange = () => act(async () => (await move(1, listQuery(), "")) || refreshList());
  $("search").oninput = () => refreshList().catch(reportError);
  $("window").onchange = ({ target: { selectedIndex } }) => act(() => open(shown.id, selectedIndex));
  $("patient").onchange = () => unsaved || savePatient();
  window.onbeforeunload = (event) => void (unsaved && event.preventDefault());
  document.onkeydown = pressKey;
}

function pressKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches("main input, nav input") && ["Enter", "Escape"].includes(key)) return target.blur();
  if (target.matches("input, select") || document.querySelector("dialog[open]:not(#beat-dialog)")) return;
  const sideways = (step) => ($("beat-dialog").open ? stepLead(step) : act(() => stepWindow(step)));
  const choice = [...$("choices").children].find((each) => each.dataset.key === key.toLowerCase());
  const button = choice ?? $({ l: "layout", g: "gain", f: "filter", v: "marks", "?": "open-help" }[key.toLowerCase()]);
  const action = {
    arrowup: () => act(() => move(-1)),
    arrowdown: () => act(() => move(1)),
    arrowleft: () => sideways(-1),
    arrowright: () => sideways(1),
    backspace: () => act(() => labelledIds.length && open(labelledIds.pop())),
    delete: () => shown?.label && label(null),
    p: () => $("patient").select(),
  }[key.toLowerCase()];
  if (key === "Escape") clearCalipers($("paper"));
  if (!button && !action) return;
  event.preventDefault();
  if (!event.repeat || (key.startsWith("Arrow") && !running)) button ? button.click() : action();
}

async function start() {
  labelledIds.length = 0;
  $("view").value = "all";
  const first = (view) => move(1, { view, search: "" }, "");
  (await first("unread")) || (await first("all")) || (await refreshList());
}

window.onhashchange = () => location.reload();

act(async () => {
  const session = await get("session");
  document.title = $("title").textContent = `${session.task} review: ${session.worklist}`;
  $("blind").hidden = !session.blind;
  $("open-export").hidden = session.blind;
  $("reader").disabled = Boolean(session.fixed_reader);
  for (const { name, key, value } of session.labels) {
    const attributes = { value: name, "data-key": key, "data-definite": value !== null };
    const keycap = () => html("kbd", {}, key.toUpperCase());
    $("choices").append(html("button", { ...attributes, click: () => label(name) }, `${name} `, keycap()));
    $("help-labels").append(keycap(), " ");
  }
  bindControls();
  await chooseReader(session, session.fixed_reader ?? sessionStorage.getItem("reader"));
  await start();
});
