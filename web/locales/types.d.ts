// Types that hold each use of a message against its Fluent file.
// `scripts/locales.js` writes the `Messages` of a file: for each id, the names
// of its variables.

import type { Language, Values } from "./format.js";

type AnyMessages = Record<string, string>;

/**
 * The arguments after a message's id. Values are needed only if it has
 * variables.
 */
type ValuesFor<Names extends string> = [Names] extends [never]
	? [values?: Values]
	: [values: Record<Names, Values[string]> & Values];

/** Where the id may be one of several, values that suit one of them pass. */
type Arguments<Messages extends AnyMessages, Id> = Id extends keyof Messages
	? ValuesFor<Messages[Id]>
	: never;

export type Say<Messages extends AnyMessages> = <
	Id extends keyof Messages & string,
>(
	language: Language,
	id: Id,
	...values: Arguments<Messages, Id>
) => string;

/** A `Say` that always speaks the page's language. */
export type Translate<Messages extends AnyMessages> = <
	Id extends keyof Messages & string,
>(
	id: Id,
	...values: Arguments<Messages, Id>
) => string;

/** What follows the prefix, in each id that has it. */
export type IdsAfter<
	Prefix extends string,
	Id,
> = Id extends `${Prefix}${infer Rest}` ? Rest : never;
