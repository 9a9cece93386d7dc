// Text from a file that is opened or dropped on the page.

/** @import { Messages } from "./messages.js" */
/** @import { Model } from "../model/model.js" */

import { say } from "../locales/page.js";
import { byId } from "../ui/dom.js";
import { decode } from "./decode.js";

/** The reader's 4 MiB, in UTF-16 with a byte order mark. */
const MOST_BYTES = 8 * 2 ** 20 + 2;

/** @param {Model} model @param {Messages} messages */
export function acceptFiles(model, messages) {
  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    if (file.size > MOST_BYTES)
      return messages.notify((language) => say(language, "file_too_large", { name: file.name }));
    // A dropped folder cannot be read.
    const text = await file.arrayBuffer().then(
      (bytes) => decode(new Uint8Array(bytes)),
      () => undefined,
    );
    if (text === undefined) messages.notify((language) => say(language, "file_not_text", { name: file.name }));
    else model.replace({ text: text.replace(/\r\n?/g, "\n"), choice: model.input.choice });
  }

  const picker = byId("file", HTMLInputElement);
  byId("open").onclick = () => picker.click();
  picker.onchange = async () => {
    await open(picker.files?.[0]);
    picker.value = "";
  };
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") void open(event.dataTransfer.files[0]);
    });
  }
}
