// Requests to the server, which wants the key from the link that the command printed.

const TIMEOUT_MS = 60_000;
const key = new URLSearchParams(location.hash.slice(1)).get("key") ?? "";

export const identity = { reader: "" };

async function request(path, query, options) {
  const address = `api/${path}?${new URLSearchParams({ ...identity, ...query })}`;
  const response = await fetch(address, {
    headers: { Authorization: `Bearer ${key}`, "Content-Type": "application/json" },
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...options,
  }).catch(() => {
    throw new Error("The server does not answer. Is wpwbench review still running?");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export const get = (path, query) => request(path, query);

export const post = (path, body) =>
  request(path, {}, { method: "POST", body: JSON.stringify(body) });
