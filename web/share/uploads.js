// The pictures that were made of the figure on show, and which of them the Markdown
// is written for.

/** @import { Upload } from "../model/figures.js" */
/** @import { Model } from "../model/model.js" */

import { batch, signal } from "@preact/signals-core";
import { changeFigure, latestFigure } from "../model/figures.js";

/** @type {Upload} */
export const BLANK_UPLOAD = {
	name: "",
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

	/** @param {"png" | "gif"} fileType */
	allIn(fileType) {
		const isGif = fileType === "gif";
		return this.all.filter(({ name }) => name.endsWith(".gif") === isGif);
	}

	/**
	 * The picture that the Markdown is for, if any was made of that type.
	 * @param {"png" | "gif"} fileType
	 */
	chosenIn(fileType) {
		const uploads = this.allIn(fileType);
		const named = uploads.find(({ name }) => name === this.#chosenName.value);
		return named ?? uploads.at(-1);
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
		const chosen = { ...BLANK_UPLOAD, ...known, ...fields };
		batch(() => {
			this.#chosenName.value = fields.name;
			changeFigure(model, { uploads: [...others, chosen] });
		});
	}
}
