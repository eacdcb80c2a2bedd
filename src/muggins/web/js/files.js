/** Saving a file, and choosing one to open. */

import { inputById, make } from "./dom.js";

const MOST_MB = 16;

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {(file: File) => void} chosen
 * @param {(cause: string) => void} refused
 */
export function chooseFile(chosen, refused) {
  const input = inputById("file");
  input.onchange = () => {
    const file = input.files?.[0];
    input.value = "";
    if (file && file.size > MOST_MB * 1e6)
      refused(`${file.name} is over the limit of ${MOST_MB} MB.`);
    else if (file) chosen(file);
  };
  input.click();
}

/** The local date and time, for a file's name. */
export function timestamp() {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, "2000-01-01T00:00".length).replace("T", "-").replace(":", "");
}
