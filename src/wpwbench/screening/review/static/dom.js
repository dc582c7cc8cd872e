// Everything reaches the page through these, as text nodes and never as markup.

export const $ = (id) => document.getElementById(id);

function fill(node, attributes = {}, ...children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

export const html = (tag, ...rest) => fill(document.createElement(tag), ...rest);

export const svg = (tag, ...rest) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), ...rest);

export const count = (number) => number.toLocaleString("en");

export const signed = (number) => `${number < 0 ? "−" : "+"}${Math.abs(number).toFixed(2)}`;

export const levelChip = (level, text = level.replaceAll("_", " ")) =>
  html("span", { class: `chip ${level}` }, text);
