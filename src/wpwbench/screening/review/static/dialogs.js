// Asking for the reader's name, and the export.

import { get, identity } from "./api.js";
import { $, count, html } from "./dom.js";

// The name lasts as long as the tab, so the next person at this computer is asked again.
export async function chooseReader(session, name) {
  if (!name) {
    $("readers").replaceChildren(...session.readers.map((value) => html("option", { value })));
    $("reader-dialog").showModal();
    await new Promise((resolve) => ($("reader-dialog").onclose = resolve));
  }
  identity.reader = name || $("reader-name").value;
  identity.reader = (await get("session")).reader;
  sessionStorage.setItem("reader", identity.reader);
  $("reader").textContent = `Reader: ${identity.reader}`;
}

export async function openExport() {
  const { csv, cases, positives, left_out } = await get("manifest");
  $("export-summary").textContent =
    `Settled cases: ${count(cases)}, of which positive: ${count(positives)}.` +
    (left_out.length ? " Left out:" : "");
  $("export-causes").replaceChildren(
    ...left_out.map(([cause, number]) => html("li", {}, `${cause}: ${count(number)}`)),
  );
  $("download").disabled = !cases;
  $("download").onclick = () => {
    const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
    html("a", { href, download: "manifest.csv" }).click();
  };
  $("export-dialog").showModal();
}
