// Text from a file that is opened or dropped on the page.

/** @import { Model } from "../model/model.js" */

import { say } from "../locales/page.js";
import { make } from "../ui/dom.js";
import { explainLoadFailure } from "../ui/lazy.js";
import { withPlainLineEnds } from "../ui/text-box.js";
import { loadDecoder } from "../wasm/text.js";

/** The reader's 4 MiB, in UTF-16 with a byte order mark. */
const MAX_BYTES = 8 * 2 ** 20 + 2;

const picker = make("input", { id: "file", type: "file", hidden: true });

/**
 * @param {Model} model
 * @param {File | undefined} file
 * @param {EventTarget | null} [target] what it was dropped on
 */
async function open(model, file, target) {
	if (!file) return;
	/** @param {"file_too_large" | "file_not_text"} key */
	function refuse(key) {
		model.notice = (language) => say(language, key, { name: file?.name });
	}
	if (file.size > MAX_BYTES) return refuse("file_too_large");
	try {
		const { decode } = await loadDecoder();
		// A dropped folder cannot be read.
		const bytes = await file.arrayBuffer().catch(() => undefined);
		const text = bytes && decode(new Uint8Array(bytes));
		if (text === undefined) refuse("file_not_text");
		else if (target instanceof Element && target.closest("#check-editor"))
			model.editCode({ text: withPlainLineEnds(text), isPaste: true });
		else model.replace(withPlainLineEnds(text));
	} catch (error) {
		model.notice = await explainLoadFailure(error);
	}
}

export const pickFile = () => picker.click();

/** @param {Model} model */
export function acceptFiles(model) {
	document.body.append(picker);
	picker.onchange = async () => {
		await open(model, picker.files?.[0]);
		picker.value = "";
	};
	for (const type of /** @type {const} */ (["dragover", "drop"])) {
		document.addEventListener(type, (event) => {
			if (!event.dataTransfer?.types.includes("Files")) return;
			event.preventDefault();
			if (type === "drop")
				void open(model, event.dataTransfer.files[0], event.target);
		});
	}
}
