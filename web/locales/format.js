// Fills in the templates of `en/` and `ko/`. The native command reads the same files.

/** @typedef {"en" | "ko"} Language */
/** @typedef {Record<string, string | number | undefined>} Values */

/** As it is read in Korean. Of the Latin letters, only L, M, N and R do. @param {string} text */
const endsInConsonant = (text) => /[LMNR\u11a8-\u11c2]$/.test(text.normalize("NFD"));

/**
 * `{name}` is a value. `{name|one|two|more}` is the word for that number, or else the last; `#` in it is the number.
 * `{name:은/는}` is the value and its Korean particle: the first after a consonant, and else the second.
 * @param {string} template
 * @param {Values} [values]
 */
export function format(template, values = {}) {
  return template.replace(/\{([^}]+)\}/g, (_, field) => {
    const [name, ...words] = field.split(/[|:/]/);
    const value = String(values[name]);
    if (field.includes(":")) return value + words[endsInConsonant(value) ? 0 : 1];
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
