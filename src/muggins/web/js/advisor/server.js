/** Questions to the server. A refusal is thrown, with words that can be shown. */

/**
 * @param {string} route under /page/
 * @param {object} [question]
 */
export async function ask(route, question) {
  const posting = question && { method: "POST", body: JSON.stringify(question) };
  const answer = await fetch(`page/${route}`, posting)
    .then((response) => response.json())
    .catch(() => ({ refused: "Muggins did not answer. Your game is safe: try again." }));
  if (answer.refused) throw new Error(answer.refused);
  return answer;
}
