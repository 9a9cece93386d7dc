// Reads a text file that the user opens, or drops anywhere on the page.

/** @import { Model } from "../model/model.js" */

import { say } from "../locales/page.js";
import { editCode } from "../model/checking.js";
import { replaceText } from "../model/editing.js";
import { make } from "../ui/dom.js";
import { explainLoadFailure } from "../ui/lazy.js";
import { withPlainLineEnds } from "../ui/text-box.js";
import { loadDecoder } from "../wasm/text.js";

/**
 * The reader takes 4 MiB of text. In UTF-16 that can be twice as many bytes, and
 * two more for a byte order mark.
 */
const MAX_FILE_BYTES = 2 * 4 * 2 ** 20 + 2;

const picker = make("input", { id: "file", type: "file", hidden: true });

/**
 * Decodes a file in whichever encoding it seems to be in. It rejects only if the
 * decoder cannot be downloaded.
 * @param {File} file
 * @returns {Promise<string | undefined>} undefined if the file is not text
 */
async function readText(file) {
	const { decode } = await loadDecoder();
	// A dropped folder comes as a `File` too, but cannot be read.
	const buffer = await file.arrayBuffer().catch(() => undefined);
	if (!buffer) return undefined;

	const text = decode(new Uint8Array(buffer));
	return text === undefined ? undefined : withPlainLineEnds(text);
}

/**
 * @param {Model} model
 * @param {File} file
 * @param {"board" | "code"} destination the board's box, or the code editor
 */
async function openFile(model, file, destination) {
	/** @param {"file_too_large" | "file_not_text"} messageId */
	function refuse(messageId) {
		model.notice.value = (language) =>
			say(language, messageId, { name: file.name });
	}

	if (file.size > MAX_FILE_BYTES) {
		refuse("file_too_large");
		return;
	}
	try {
		const text = await readText(file);
		if (text === undefined) refuse("file_not_text");
		else if (destination === "code") editCode(model, { text, isPaste: true });
		else replaceText(model, text);
	} catch (error) {
		model.notice.value = await explainLoadFailure(error);
	}
}

/** @param {DragEvent} event */
function carriesFiles(event) {
	return event.dataTransfer?.types.includes("Files") ?? false;
}

/** @param {DragEvent} event */
function isOverCodeEditor({ target }) {
	return target instanceof Element && target.closest("#check-editor") !== null;
}

/** Opens the browser's file dialog. `acceptFiles` handles what is picked. */
export function pickFile() {
	picker.click();
}

/** @param {Model} model */
export function acceptFiles(model) {
	document.body.append(picker);
	picker.addEventListener("change", async () => {
		const file = picker.files?.[0];
		if (file) await openFile(model, file, "board");
		// Otherwise, picking the same file again would fire no event.
		picker.value = "";
	});

	// Unless both events are cancelled, the browser leaves the page for the file.
	document.addEventListener("dragover", (event) => {
		if (carriesFiles(event)) event.preventDefault();
	});
	document.addEventListener("drop", (event) => {
		if (!carriesFiles(event)) return;
		event.preventDefault();
		const file = event.dataTransfer?.files[0];
		const destination = isOverCodeEditor(event) ? "code" : "board";
		if (file) void openFile(model, file, destination);
	});
}
