// Fills in the templates of `en/` and `ko/`. The native command reads the same files.

/** @typedef {"en" | "ko"} Language */
/** @typedef {Record<string, string | number | undefined>} Values */

/**
 * `{name}` is a value. `{name|one|two|more}` is the word for that number, or else the last; `#` in it is the number.
 * @param {string} template
 * @param {Values} [values]
 */
export function format(template, values = {}) {
  return template.replace(/\{([^}]+)\}/g, (_, field) => {
    const [name, ...words] = field.split("|");
    const value = String(values[name]);
    return (words[Number(value) - 1] ?? words.at(-1))?.replace("#", value) ?? value;
  });
}

/**
 * @template {Record<string, string>} Table
 * @param {Table} en
 * @param {Record<keyof Table, string>} ko
 * @returns {(language: Language, key: keyof Table, values?: Values) => string}
 */
export function translator(en, ko) {
  return (language, key, values) => format((language === "ko" ? ko : en)[key], values);
}

/** What Rust says, in no language yet. @typedef {string | { key: string, values: [string, Message][] } | Message[]} Message */

/**
 * @param {(language: Language, key: never, values?: Values) => string} say for the table that has the message's keys
 * @param {Language} language
 * @param {Message} message
 * @returns {string}
 */
export function render(say, language, message) {
  if (typeof message === "string") return message;
  if (Array.isArray(message)) return message.map((part) => render(say, language, part)).join("");
  const values = message.values.map(([name, value]) => [name, render(say, language, value)]);
  return say(language, /** @type {never} */ (message.key), Object.fromEntries(values));
}

/** @param {string} tag such as `ko-KR` @returns {Language} */
export function languageOf(tag) {
  return /^ko\b/i.test(tag) ? "ko" : "en";
}
