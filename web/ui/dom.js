// Small helpers for the page and its panels. Users' text only ever goes in as text.

/** @import { Language } from "../locales/format.js" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`#${id} is missing from the page`);
  return /** @type {T} */ (/** @type {Element} */ (element));
}

/**
 * Words all that has `data-text`, `data-label` or `data-placeholder`, apart from other panels.
 * @template {string} Key
 * @param {HTMLElement} root
 * @param {(language: Language, key: Key) => string} say
 * @param {Language} language
 */
export function localize(root, say, language) {
  for (const element of root.querySelectorAll("[data-text], [data-label], [data-placeholder]")) {
    if ((element.closest(".panel") ?? root) !== root) continue;
    const { text, label, placeholder } = /** @type {Record<string, Key>} */ (
      /** @type {HTMLElement} */ (element).dataset
    );
    if (text) element.textContent = say(language, text);
    if (label) element.setAttribute("aria-label", say(language, label));
    if (placeholder) element.setAttribute("placeholder", say(language, placeholder));
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** A button that reads as part of a sentence. @param {string} label @param {() => void} onclick */
export const linkButton = (label, onclick) => make("button", { type: "button", className: "link", onclick }, label);

/** Not `disabled`, which would drop the focus. @param {string} id @param {boolean} isEnabled */
export const enable = (id, isEnabled) => byId(id).setAttribute("aria-disabled", String(!isEnabled));
