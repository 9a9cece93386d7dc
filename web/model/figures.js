// What an author has made of each board or comparison: notes, the steps of its
// sheet, and where its pictures and its pen now are. All tabs share one record,
// so a tab stores only its changes, on top of what is there at that moment.

/** @import { Link } from "./link.js" */
/** @import { Entries } from "./notes.js" */
/** @import { Saving, Stores } from "./storage.js" */

import { batch, signal } from "@preact/signals-core";
import { encodeLink } from "./link.js";
import { entriesOf, notesOf, stepOf, textsOf } from "./notes.js";
import { asSignals, derived, on } from "./signals.js";
import { unsharedSaving } from "./storage.js";

/**
 * A picture that was made. `address` is that of its upload, as it was pasted.
 * `step` is the one that it shows, or empty if it has several, and `notesLook`
 * is a checksum of the notes that it shows.
 * @typedef {{ name: string, alt: string, address: string, step: string, notesLook: string }} Upload
 */
/**
 * @typedef {object} Figure
 * @property {Upload[]} uploads the latest is last
 * @property {string} pen
 * @property {string} penLook a checksum of the notes when the pen's address was
 *   pasted
 * @property {string} steps those picked for the sheet, with commas between, or
 *   else the name of a preset
 * @property {string} columns
 * @property {string} stretch the first and the last step of a walk's GIF, with
 *   a comma between
 * @property {Entries} notes
 * @property {Entries} unshown what was typed for a note and is not in it: a
 *   hidden caption, or a mark that cannot be read
 */
/**
 * The fields to set. Of `notes` and `unshown` it names single entries, and
 * `null` removes one.
 * @typedef {Partial<Figure>} Patch
 */

/**
 * The upload that stands in until a picture is made.
 * @type {Upload}
 */
const NO_UPLOAD = {
	name: "tiletrace.gif",
	alt: "",
	address: "",
	step: "",
	notesLook: "",
};
/**
 * Of a board's pictures that have no address yet, only the latest are listed.
 */
const MAX_WITHOUT_ADDRESS = 40;

/**
 * A checksum of what the link holds. Stored figures are found by it, so it
 * leaves out what version 3 added.
 * @param {Link} link
 */
export const checksumOf = ({ versus, ...link }) =>
	encodeLink({
		...link,
		versus: versus && { ...versus, mistake: undefined, routes: undefined },
	}).slice(-7);

/**
 * A checksum of the notes of one step, or of all.
 * @param {Link} link
 * @param {string} [step]
 */
export function notesLookOf(link, step) {
	const isShown = (/** @type {string} */ key) =>
		!step || [undefined, Number(step)].includes(stepOf(key));
	const entries = Object.entries(entriesOf(link.notes)).filter(([key]) =>
		isShown(key),
	);
	return checksumOf({
		...link,
		step: 0,
		point: undefined,
		notes: notesOf(Object.fromEntries(entries)),
	});
}

/**
 * @template {Patch} T
 * @param {T | undefined} base
 * @param {Patch} patch
 */
export const patched = (base, patch) => ({
	...base,
	...patch,
	notes: { ...base?.notes, ...patch.notes },
	unshown: { ...base?.unshown, ...patch.unshown },
});

/**
 * @param {unknown} [stored]
 * @returns {Figure}
 */
function revive(stored) {
	const {
		pen = "",
		penLook = "",
		steps = "rounds",
		columns = "0",
		stretch = "",
	} = textsOf(stored);
	const { uploads, notes, unshown } = Object(stored);
	return {
		uploads: Array.isArray(uploads)
			? uploads.map((each) => ({ ...NO_UPLOAD, ...textsOf(each) }))
			: [],
		pen,
		penLook,
		steps,
		columns,
		stretch,
		notes: textsOf(notes),
		unshown: textsOf(unshown),
	};
}

/**
 * @param {Record<string, unknown>} record
 * @returns {Map<string, Patch>} by the key of each board
 */
const byBoard = ({ list }) =>
	new Map(
		(Array.isArray(list) ? list : [])
			.filter(Array.isArray)
			.map(([key, figure]) => [key, Object(figure)]),
	);

export class Figures {
	/** @type {Saving} */
	saving = "saved";
	#stores;
	#keyOf;
	/**
	 * The changes that the shared store has not taken. They are tried again with
	 * the next one.
	 */
	#unshared;
	/** The name of the picture that this tab writes Markdown for. */
	#chosen = signal("");
	/** Counts the times that the stored record may have changed. */
	#revision = signal(0);
	#present = derived(() => {
		void this.#revision.value;
		return revive(this.#all().get(this.key));
	});

	/**
	 * @param {Stores} stores
	 * @param {() => string} keyOf
	 */
	constructor(stores, keyOf) {
		asSignals(this, "saving");
		this.#stores = stores;
		this.#keyOf = keyOf;
		this.#unshared = byBoard(stores.tab.read("figures"));
		if (this.#unshared.size > 0)
			this.saving = unsharedSaving(stores, "figures", true);
		on(
			() =>
				this.upload === NO_UPLOAD ? this.present.uploads.at(-1) : undefined,
			(latest) => {
				if (latest) this.#chosen.value = latest.name;
			},
		);
	}

	/** Names the board on show, with its comparison. */
	get key() {
		return this.#keyOf();
	}

	/** The figure of that board. */
	get present() {
		return this.#present();
	}

	get upload() {
		return (
			this.present.uploads.find(({ name }) => name === this.#chosen.value) ??
			NO_UPLOAD
		);
	}

	/** Reads the figure again, with all that other tabs have done to it. */
	load() {
		this.#revision.value = this.#revision.peek() + 1;
		return this.present;
	}

	/** @param {Patch} patch */
	change(patch) {
		if (!this.key) return;
		const { tab, shared } = this.#stores;
		this.#unshared.set(this.key, patched(this.#unshared.get(this.key), patch));
		const isShared = shared.write("figures", { list: [...this.#all()] });
		if (isShared) this.#unshared.clear();
		const isInTab = tab.write(
			"figures",
			isShared ? undefined : { list: [...this.#unshared] },
		);
		this.saving = isShared
			? "saved"
			: unsharedSaving(this.#stores, "figures", isInTab);
		this.load();
	}

	/**
	 * Makes this the picture that the Markdown is for.
	 * @param {Partial<Upload> & { name: string }} fields
	 */
	choose(fields) {
		const { uploads } = this.load();
		const known = uploads.find(({ name }) => name === fields.name);
		const stale = uploads
			.filter(({ address }) => !address)
			.slice(0, -MAX_WITHOUT_ADDRESS);
		const others = uploads.filter(
			(each) => each !== known && !stale.includes(each),
		);
		batch(() => {
			this.#chosen.value = fields.name;
			this.change({
				uploads: [...others, { ...NO_UPLOAD, ...known, ...fields }],
			});
		});
	}

	#all() {
		const all = byBoard(this.#stores.shared.read("figures"));
		for (const [key, patch] of this.#unshared)
			all.set(key, revive(patched(all.get(key), patch)));
		return all;
	}
}
