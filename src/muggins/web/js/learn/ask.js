/** Asks the server. A failure's message is fit to show. */

const NO_ANSWER = "Muggins did not answer. Check that it is still running, and try again.";

/** @param {string} path */
export async function ask(path) {
  const response = await fetch(`page/learn${path}`).catch(() => null);
  if (response?.ok) return response.json();
  const refusal = await response?.json().catch(() => null);
  throw new Error(typeof refusal?.detail === "string" ? refusal.detail : NO_ANSWER);
}
