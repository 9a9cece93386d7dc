// Text from a file that is opened or dropped on the page.

/** @import { Messages } from "./messages.js" */
/** @import { Model } from "./model.js" */

import { byId } from "./dom.js";
import { say } from "./words.js";

/** The reader's 4 MiB, in UTF-16 with a byte order mark. */
const MOST_BYTES = 8 * 2 ** 20 + 2;

/** @param {Uint8Array} bytes @returns {string | undefined} none unless it is text in UTF-8, UTF-16 or CP949 */
function decode(bytes) {
  const head = bytes.subarray(0, 2000);
  const zeros = (/** @type {number} */ parity) => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  // Without a mark, UTF-16 shows in the zero that comes with each ASCII character. Zeros are empty cells too,
  // but then some capital has a neighbour that is no zero.
  const isNarrow = /^(..)*?([A-Z][A-Z ,\t\r\n]|[ ,\t\r\n][A-Z])/s.test(String.fromCharCode(...head));
  const isWide = zeros(0) + zeros(1) > head.length / 8 && !isNarrow && bytes.length % 2 === 0;
  const isLittle = (bytes[0] === 0xff && bytes[1] === 0xfe) || (isWide && zeros(1) > zeros(0));
  const isBig = (bytes[0] === 0xfe && bytes[1] === 0xff) || isWide;
  // The web's "euc-kr" is CP949.
  for (const encoding of isLittle ? ["utf-16le"] : isBig ? ["utf-16be"] : ["utf-8", "euc-kr"]) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      // No text holds both a zero and one of these.
      const isBinary = text.includes("\0") && [..."\x01\x02\x03\x04\x05\x06\x07\x08"].some((c) => text.includes(c));
      return isBinary ? undefined : text;
    } catch {
      // Not this encoding.
    }
  }
  return undefined;
}

/** @param {Model} model @param {Messages} messages */
export function acceptFiles(model, messages) {
  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    const isTooLarge = file.size > MOST_BYTES;
    // A dropped folder cannot be read.
    const text = isTooLarge
      ? undefined
      : await file.arrayBuffer().then(
          (bytes) => decode(new Uint8Array(bytes)),
          () => undefined,
        );
    if (text === undefined)
      messages.notify((language) =>
        say(language, isTooLarge ? "file_too_large" : "file_not_text", { name: file.name }),
      );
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
