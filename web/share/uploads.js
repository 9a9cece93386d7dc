// The pictures that were made of the figure on show, and which of them the Markdown
// is written for.

/** @import { Upload } from "../model/figures.js" */
/** @import { Model } from "../model/model.js" */

import { batch, signal } from "@preact/signals-core";
import { changeFigure, latestFigure } from "../model/figures.js";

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

/** Of a figure's pictures that have no address yet, only the latest are listed. */
const MAX_WITHOUT_ADDRESS = 40;

export class Uploads {
	#model;
	/** Each tab has its own choice. Until it has made one, it is the latest picture. */
	#chosenName = signal("");

	/** @param {Model} model */
	constructor(model) {
		this.#model = model;
	}

	get all() {
		return this.#model.figure.value.uploads;
	}

	/** The picture that the Markdown is for. */
	get chosen() {
		const named = this.all.find(({ name }) => name === this.#chosenName.value);
		return named ?? this.all.at(-1) ?? NO_UPLOAD;
	}

	/**
	 * Makes this the picture that the Markdown is for, and stores what is new of it.
	 * @param {Partial<Upload> & { name: string }} fields
	 */
	choose(fields) {
		const model = this.#model;
		const uploads = latestFigure(model, model.figureKey.value)?.uploads ?? [];
		const known = uploads.find(({ name }) => name === fields.name);
		const withoutAddress = uploads.filter(({ address }) => !address);
		const oldest = withoutAddress.slice(0, -MAX_WITHOUT_ADDRESS);
		const others = uploads.filter(
			(upload) => upload !== known && !oldest.includes(upload),
		);
		const chosen = { ...NO_UPLOAD, ...known, ...fields };
		batch(() => {
			this.#chosenName.value = fields.name;
			changeFigure(model, { uploads: [...others, chosen] });
		});
	}
}
