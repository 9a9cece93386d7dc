// All wording is in Fluent files (https://projectfluent.org), a folder for each
// language. The build turns each file into a module, and the modules beside
// this one each word the messages of one file. The command reads the same
// files.

/** @import { FluentVariable } from "@fluent/bundle" */
/** @import { Say } from "./types.js" */

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";

/** @typedef {"en" | "ko"} Language */
/** @typedef {Record<string, string | number | undefined>} Values */

/**
 * What Rust wants said, in no language yet: plain text, a number, a message
 * with its values, or several in a row.
 * @typedef {string | number | { key: string, values: [string, Message][] } | Message[]} Message
 */

/**
 * A number with no separator between thousands, which is how the command prints
 * it and how users must type it.
 */
class PlainNumber extends FluentNumber {
	/** @override */
	toString() {
		return String(this.value);
	}
}

/**
 * @param {Values} values
 * @returns {Record<string, FluentVariable>}
 */
function toFluentVariables(values) {
	/** @type {Record<string, FluentVariable>} */
	const variables = {};
	for (const [name, value] of Object.entries(values)) {
		if (typeof value === "number") variables[name] = new PlainNumber(value);
		else if (value !== undefined) variables[name] = value;
	}
	return variables;
}

/**
 * The messages of one Fluent file, in every language.
 * @template {Record<string, string>} Messages each message's id, with the names
 *   of its variables
 */
export class Catalog {
	#sources;
	/** @type {Map<Language, FluentBundle>} */
	#bundles = new Map();

	/**
	 * @param {Record<Language, string>} sources the file's text in each language
	 */
	constructor(sources) {
		this.#sources = sources;
	}

	/**
	 * A language is parsed on its first use, since most visitors need only one.
	 * @param {Language} language
	 */
	#bundleFor(language) {
		let bundle = this.#bundles.get(language);
		if (!bundle) {
			// Isolation would put unseen direction marks round each value, and so
			// into text that users copy.
			bundle = new FluentBundle(language, { useIsolating: false });
			bundle.addResource(new FluentResource(this.#sources[language]));
			this.#bundles.set(language, bundle);
		}
		return bundle;
	}

	/**
	 * @param {string} id
	 * @returns {id is keyof Messages & string}
	 */
	has(id) {
		return this.#bundleFor("en").hasMessage(id);
	}

	/**
	 * @param {Language} language
	 * @param {string} id
	 * @param {Values} [values]
	 */
	format(language, id, values = {}) {
		const bundle = this.#bundleFor(language);
		const pattern = bundle.getMessage(id)?.value;
		if (!pattern) throw new Error(`there is no message "${id}"`);
		/** @type {Error[]} */
		const errors = [];
		const text = bundle.formatPattern(
			pattern,
			toFluentVariables(values),
			errors,
		);
		// A sentence with a gap is better than a page that stops. The browser tests
		// fail on this log.
		for (const error of errors)
			console.error(`Bad wording: ${id}: ${error.message}`);
		return text;
	}

	/**
	 * `format`, with types that check the id and its values.
	 * @type {Say<Messages>}
	 */
	say = (language, id, ...[values]) => this.format(language, id, values);

	/**
	 * Words a message that Rust has chosen.
	 * @type {(language: Language, message: Message) => string}
	 */
	render = (language, message) => {
		if (typeof message !== "object") return String(message);
		if (Array.isArray(message))
			return message.map((part) => this.render(language, part)).join("");
		/** @type {Values} */
		const values = {};
		for (const [name, value] of message.values) {
			// A number stays one, so that the message can choose a singular by it.
			values[name] =
				typeof value === "number" ? value : this.render(language, value);
		}
		return this.format(language, message.key, values);
	};
}

/**
 * @param {string} tag such as `ko-KR`
 * @returns {Language}
 */
export function languageOf(tag) {
	return /^ko\b/i.test(tag) ? "ko" : "en";
}
