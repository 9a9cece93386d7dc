// The ways into a post. Those that suit the place stand in the open, and the rest are folded away.

/** @import { Desk } from "./panel.js" */
/** @import { Post } from "./snippets.js" */

import { notesLookOf } from "../model/figures.js";
import { copyBox } from "../ui/copy.js";
import { byId, make, messageOf } from "../ui/dom.js";
import { LONGEST_ADDRESS, penLine, pictureAddress } from "./addresses.js";
import { Field } from "./field.js";
import { inlineScript } from "./script.js";
import * as snippets from "./snippets.js";
import { say } from "./words.js";

const WAYS = /** @type {const} */ ([
  "picture",
  "image",
  "pen",
  "inline",
  "own_script",
  "further",
  "link",
  "element",
  "iframe",
  "embed_url",
  "files",
]);
/** @typedef {typeof WAYS[number]} Way */

/** @type {Record<string, Way[]>} */
const BEST = {
  velog: ["picture", "image", "pen"],
  tistory: ["inline", "further"],
  jekyll: ["own_script", "further"],
  notion: ["embed_url", "picture"],
  github: ["picture", "image"],
  other: ["picture", "link"],
};
/** The ways whose text points at this site. @type {Way[]} */
const NEED_HOST = ["link", "element", "iframe", "embed_url"];

/** @param {Desk} desk */
export function offerEmbedOptions({ model, figures, post, watch }) {
  const isPrivate = snippets.isPrivateAddress();
  /** @param {string} address */
  function keepImage(address) {
    if (address.length > LONGEST_ADDRESS) return false;
    // Some editors keep the file's name, which then says whose address this is.
    const named = figures.present.uploads.find(({ name }) => address.includes(name));
    figures.choose({ name: (named ?? figures.upload).name, address });
    return true;
  }
  /** @param {string} address */
  function keepPen(address) {
    const current = post();
    if (!current || address.length > LONGEST_ADDRESS) return false;
    figures.change({ pen: address, penLook: notesLookOf(current) });
    return true;
  }
  const image = new Field(byId("share-image", HTMLInputElement), keepImage, render);
  const pen = new Field(byId("share-pen", HTMLInputElement), keepPen, render);
  const chosen = byId("share-upload", HTMLSelectElement);
  const form = byId("share-pen-form", HTMLFormElement);
  byId("share-private").hidden = !isPrivate;
  /** The script for a post, once it has come; or why it did not. */
  let [script, failure] = ["", ""];

  /** @type {Partial<Record<Way, (post: Post) => string>>} */
  const texts = {
    image(current) {
      const { name, alt, address: pasted } = figures.upload;
      const address = pictureAddress(pasted).address || name;
      return snippets.markdownImage(
        current,
        { address, alt: alt || say(current.language, "alt_gif", { summary: current.summary }) },
        !isPrivate,
      );
    },
    pen: () => penLine(figures.present.pen) ?? "",
    inline: (current) => script && snippets.element(current, script),
    own_script: (current) => snippets.element(current, snippets.JEKYLL_SCRIPT),
    further: (current) => snippets.element(current),
    link: snippets.pageUrl,
    element: (current) => snippets.element(current, snippets.hostedScript()),
    iframe: snippets.iframe,
    embed_url: snippets.embedUrl,
  };
  const sections = WAYS.map((way) => {
    const written = /** @type {HTMLElement | null} */ (byId("share-rest").querySelector(`[data-way="${way}"]`));
    const section = written ?? make("section", { className: "stack" }, make("h2"));
    return { way, section, isWritten: !!written, box: copyBox("en", "", "") };
  });
  sections
    .find(({ way }) => way === "inline")
    ?.section.append(make("p", { id: "share-script-fault", className: "error" }));

  model.watch(["language"], () => {
    const { language } = model;
    for (const each of sections.filter(({ way }) => texts[way])) {
      const title = say(language, `way_${each.way}`);
      const reach = isPrivate && NEED_HOST.includes(each.way) ? say(language, "only_here") : "";
      if (!each.isWritten)
        each.section.firstElementChild?.replaceChildren(title, " ", make("span", { className: "hint" }, reach));
      each.box.remove();
      each.box = each.section.appendChild(
        copyBox(language, each.way === "pen" ? say(language, "pen_line") : title, ""),
      );
    }
  });
  model.watch(["post", "language"], () => {
    const place = Object.hasOwn(BEST, model.post.place) ? model.post.place : "other";
    const best = BEST[place].filter((way) => !isPrivate || !NEED_HOST.includes(way));
    byId("share-advice").textContent = say(model.language, /** @type {"advice_other"} */ (`advice_${place}`));
    byId("share-best").replaceChildren(...best.flatMap((way) => sections[WAYS.indexOf(way)].section));
    byId("share-rest").replaceChildren(
      ...sections.filter(({ way }) => !best.includes(way)).map(({ section }) => section),
    );
  });

  function render() {
    const current = post();
    if (!current) return;
    const { language } = model;
    const { present, upload } = figures;
    for (const { way, box } of sections) {
      const text = texts[way]?.(current) ?? "";
      box.update(text);
      box.hidden = !text;
    }
    image.fill(figures.key + upload.name, upload.address);
    const names = [...new Set([upload, ...present.uploads].map(({ name }) => name))].sort();
    if (String(names) !== String([...chosen.options].map(({ value }) => value)))
      chosen.replaceChildren(...names.map((name) => new Option(name)));
    chosen.value = upload.name;
    chosen.hidden = names.length < 2;
    pen.fill(figures.key, present.pen);
    const { fault } = pictureAddress(upload.address);
    const isBeside = model.post.place === "github" && (fault === "image_empty" || fault === "image_relative");
    /** @param {string} id @param {Field} field @param {string} message */
    const warn = (id, field, message) => {
      byId(id).textContent = field.isRefused ? say(language, "address_too_long", { limit: LONGEST_ADDRESS }) : message;
    };
    warn("share-image-fault", image, fault ? say(language, isBeside ? "image_beside" : fault) : "");
    const isOutdated = upload.notesLook && upload.notesLook !== notesLookOf(current, upload.step);
    byId("share-image-outdated").textContent = isOutdated ? say(language, "image_outdated", upload) : "";
    const noScript = failure && say(language, "no_script", { cause: failure });
    byId("share-script-fault").textContent = noScript;
    const penFault = penLine(present.pen) ? present.penLook !== notesLookOf(current) && "pen_outdated" : "pen_unsaved";
    warn("share-pen-fault", pen, present.pen.trim() && penFault ? say(language, penFault) : noScript);
    form.querySelector("button")?.toggleAttribute("disabled", !script);
  }
  watch(render);
  chosen.onchange = () => figures.choose({ name: chosen.value });
  form.onsubmit = () => {
    const current = post();
    form.querySelector("input")?.setAttribute("value", JSON.stringify(current && snippets.pen(current, script)));
  };

  // A failed download is tried again when the place or the view is next chosen.
  model.watch(["post", "view"], async () => {
    if (script || model.view !== "share") return;
    [script, failure] = await inlineScript().then(
      (text) => [text, ""],
      (error) => ["", messageOf(error)],
    );
    render();
  });
}
