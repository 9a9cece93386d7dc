// Turns the Fluent files of `web/locales` into modules in `dist/locales`, which
// both Node and a bundler can import. Each module's types list its messages and
// their variables, so `tsc` finds a misspelt id or a missing value.

/** @import { Message } from "@fluent/syntax" */

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as fluent from "@fluent/syntax";
import { root } from "./shell.js";

/** The first is the one that the others are translated from. */
export const LANGUAGES = ["en", "ko"];

const SOURCE_FOLDER = join(root, "web/locales");
const OUTPUT_FOLDER = join(root, "dist/locales");

/** The names of the files that each language has, without `.ftl`. */
export function listCatalogs() {
	const files = readdirSync(join(SOURCE_FOLDER, LANGUAGES[0]));
	return files
		.filter((file) => file.endsWith(".ftl"))
		.map((file) => basename(file, ".ftl"));
}

/**
 * Parses one file. It throws on a syntax error, which Fluent's runtime would
 * pass over in silence.
 * @param {string} language
 * @param {string} catalog
 * @returns {Map<string, Message>} the messages by id
 */
export function readMessages(language, catalog) {
	const path = join(SOURCE_FOLDER, language, `${catalog}.ftl`);
	const resource = fluent.parse(readFileSync(path, "utf8"), {
		withSpans: false,
	});
	const messages = new Map();
	for (const entry of resource.body) {
		if (entry instanceof fluent.Junk) {
			throw new Error(
				`${path}: ${entry.annotations[0].message}\n${entry.content}`,
			);
		}
		if (entry instanceof fluent.Message) {
			if (messages.has(entry.id.name))
				throw new Error(`${path}: ${entry.id.name} is defined twice`);
			messages.set(entry.id.name, entry);
		}
	}
	return messages;
}

/**
 * The variables that a message uses, with those of the messages that it refers
 * to.
 * @param {string} id
 * @param {Map<string, Message>} messages
 * @returns {string[]} in alphabetical order
 */
export function variablesOf(id, messages) {
	/** @type {string[]} */
	const names = [];
	class Collector extends fluent.Visitor {
		/** @param {fluent.VariableReference} reference */
		visitVariableReference(reference) {
			names.push(reference.id.name);
		}

		/** @param {fluent.MessageReference} reference */
		visitMessageReference(reference) {
			names.push(...variablesOf(reference.id.name, messages));
		}
	}
	const message = messages.get(id);
	if (!message) throw new Error(`there is no message ${id}`);
	new Collector().visit(message);
	return [...new Set(names)].sort();
}

/** @param {string} catalog */
function moduleText(catalog) {
	const exports = LANGUAGES.map((language) => {
		const messages = [...readMessages(language, catalog).values()];
		const source = fluent.serialize(new fluent.Resource(messages), {});
		return `export const ${language} = ${JSON.stringify(source)};\n`;
	});
	return exports.join("");
}

/** @param {string} catalog */
function typesText(catalog) {
	const messages = readMessages(LANGUAGES[0], catalog);
	const fields = [...messages.keys()].map((id) => {
		const names = variablesOf(id, messages).map((name) => `"${name}"`);
		return `  ${id}: ${names.join(" | ") || "never"};\n`;
	});
	const exports = LANGUAGES.map(
		(language) => `export const ${language}: string;\n`,
	);
	return `export type Messages = {\n${fields.join("")}};\n${exports.join("")}`;
}

export function buildLocales() {
	mkdirSync(OUTPUT_FOLDER, { recursive: true });
	for (const catalog of listCatalogs()) {
		writeFileSync(join(OUTPUT_FOLDER, `${catalog}.js`), moduleText(catalog));
		writeFileSync(join(OUTPUT_FOLDER, `${catalog}.d.ts`), typesText(catalog));
	}
}
