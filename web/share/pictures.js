// Makes pictures of what the player shows, with progress and a way to cancel, and shows them while they are true.

/** @import { Desk } from "./panel.js" */
/** @import { Pause, Subject } from "./picture.js" */
/** @import { Post } from "./snippets.js" */

import { checksumOf, notesLookOf } from "../model/figures.js";
import { playerOf } from "../player/element.js";
import { Still, themeOf } from "../player/still.js";
import { byId, make, messageOf } from "../ui/dom.js";
import { addressOf, download, isInApp, kilobytes } from "./download.js";
import { MOST_PANELS, sheetPngs, stepPng } from "./png.js";
import { offerSheet, pickedSteps } from "./sheet.js";
import { labelOf } from "./steps.js";
import { say } from "./words.js";

/** @typedef {{ files: { blob: Blob, ending: string, alt: string, step?: string }[], remark?: string }} Made */
/** @typedef {{ subject: Subject, post: Post, figure: Desk["figures"]["present"], pause: Pause }} Job */

/** An alt text names no more steps. */
const MOST_NAMED = 6;
/** Few readers wait for the end of a longer one, so the author is told. */
const LONG_GIF_SECONDS = 60;

/** @type {Record<string, (job: Job) => Promise<Made>>} */
const MAKERS = {
  async gif({ subject, post: { language, summary }, pause }) {
    const { blob, seconds, thinned } = await (await import("./gif.js")).animatedGif(subject, pause);
    const length = say(language, "gif_length", {
      minutes: Math.floor(seconds / 60),
      seconds: Math.floor(seconds % 60),
    });
    const cut = thinned && say(language, thinned.shown < thinned.rounds ? "rounds_dropped" : "steps_dropped", thinned);
    const remark = [seconds >= LONG_GIF_SECONDS && length, cut].filter(Boolean).join(" ");
    return { files: [{ blob, ending: ".gif", alt: say(language, "alt_gif", { summary }) }], remark };
  },
  async png({ subject, post: { language, title, step } }) {
    const { still } = subject;
    const words = [still.sentenceAt(language, step), still.caption(language, step) || labelOf(still, language, step)];
    const alt = `${title}. ${words.join(" ").trim()}`;
    return { files: [{ blob: await stepPng(subject), ending: `-step${step}.png`, alt, step: String(step) }] };
  },
  async rounds({ subject, post: { language, title }, figure, pause }) {
    const { still } = subject;
    const picked = pickedSteps(still, figure.steps);
    if (picked.length === 0) return { files: [], remark: say(language, "no_steps") };
    const sheets = await sheetPngs(subject, picked.slice(0, MOST_PANELS), Number(figure.columns), pause);
    const files = sheets.map(({ blob, steps }, index) => {
      const labels = steps.map((step) => still.authorsCaption(step) || labelOf(still, language, step));
      if (labels.length > MOST_NAMED) labels.splice(MOST_NAMED - 2, labels.length - MOST_NAMED + 1, "…");
      const alt = `${title}: ${labels.join(" → ")}. ${still.comparison?.sentence(language) ?? ""}`.trim();
      return { blob, ending: `-sheet${index + 1}.png`, alt };
    });
    const isCut = picked.length > MOST_PANELS;
    return {
      files,
      remark: isCut ? say(language, "panels_dropped", { shown: MOST_PANELS, count: picked.length }) : "",
    };
  },
};

/** Not a timer, which a tab in the background slows to one a second. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/** @param {Post} post */
const themeFor = ({ theme }) => (theme === "dark" ? "dark" : "light");

/** @param {Desk} desk */
export function offerPictures(desk) {
  const { model, player, figures, post, watch } = desk;
  const [status, shown] = [byId("share-status"), byId("share-made")];
  const progress = byId("share-progress", HTMLProgressElement);
  /** Each kind of picture has its own job, so that asking for one never ends another. @type {Map<string, { look: string, control: AbortController }>} */
  const running = new Map();
  /** @type {{ kind: string, look: string, urls: string[], names: string[] } | undefined} */
  let made;

  /** Differs whenever a picture of this kind would. It is short, and goes into the file's name. @param {string} kind */
  function lookOf(kind) {
    const current = post();
    if (!current) return "";
    const { steps, columns } = figures.present;
    const point = [current.point, current.language, themeFor(current), kind === "rounds" && [steps, columns]].join();
    return checksumOf({ ...current, point, step: kind === "png" || current.point ? current.step : 0 }).slice(-5);
  }

  /** @param {Post} current @param {string} look @param {Made["files"][number]} file */
  function uploadOf(current, look, { ending, alt, step = "" }) {
    return { name: `${current.puzzle}-${look}${ending}`, alt, step, notesLook: notesLookOf(current, step) };
  }

  const zoomRemark = () => (playerOf(player).stage.zoom > 1 ? say(model.language, "not_zoomed") : "");

  function clear() {
    for (const url of made?.urls ?? []) URL.revokeObjectURL(url);
    made = undefined;
    shown.replaceChildren();
    status.textContent = "";
  }

  /** @param {Post} current @returns {Subject | undefined} */
  const subjectOf = (current) =>
    model.result && {
      still: new Still(player, model.result),
      language: current.language,
      theme: themeOf(player, themeFor(current)),
    };

  /** @param {string} kind @param {string} look @param {Post} current @param {Made} result @param {AbortSignal} signal */
  async function present(kind, look, current, { files, remark = "" }, signal) {
    const urls = await Promise.all(files.map(({ blob }) => addressOf(blob)));
    signal.throwIfAborted();
    clear();
    const uploads = files.map((file) => uploadOf(current, look, file));
    const names = uploads.map(({ name }) => name);
    made = { kind, look, urls, names };
    const keep = (/** @type {number} */ at) => figures.choose(uploads[at]);
    shown.append(
      ...files.map(({ alt }, at) => {
        const link = make("a", { href: urls[at], download: names[at], onclick: () => keep(at) }, names[at]);
        return make("div", {}, make("img", { src: urls[at], alt }), isInApp() ? "" : link);
      }),
    );
    status.textContent = remark;
    if (files.length === 0) return;
    // Each is listed, since a picture that is pressed and saved has no click.
    for (let at = files.length - 1; at >= 0; at--) keep(at);
    // A browser asks leave for a second download, so further sheets wait for a click.
    if (!isInApp()) download(urls[0], names[0]);
    const key = isInApp() ? "press_to_save" : files.length > 1 ? "sheets_ready" : "ready";
    const ready = say(current.language, key, { name: names[0], size: kilobytes(files[0].blob), count: files.length });
    status.textContent = [ready, remark, zoomRemark()].filter(Boolean).join(" ");
  }

  /** @param {string} kind */
  async function offer(kind) {
    if (running.has(kind)) return;
    const current = post();
    const subject = current && subjectOf(current);
    if (!subject) return;
    const [control, look] = [new AbortController(), lookOf(kind)];
    running.set(kind, { look, control });
    /** @type {Pause} */
    const pause = async (share) => {
      progress.value = share;
      await nextTask();
      control.signal.throwIfAborted();
    };
    status.textContent = "";
    progress.removeAttribute("value");
    byId("share-busy").hidden = false;
    try {
      await present(
        kind,
        look,
        current,
        await MAKERS[kind]({ subject, post: current, figure: figures.present, pause }),
        control.signal,
      );
    } catch (error) {
      if (!control.signal.aborted) status.textContent = say(current.language, "failed", { cause: messageOf(error) });
    } finally {
      if (running.get(kind)?.control === control) running.delete(kind);
      byId("share-busy").hidden = running.size === 0;
    }
  }

  async function copy() {
    const current = post();
    const subject = current && subjectOf(current);
    if (!subject) return;
    const look = lookOf("png");
    const making = MAKERS.png({ subject, post: current, figure: figures.present, pause: async () => {} });
    try {
      // Safari allows this only within the click, so it is handed a promise.
      await navigator.clipboard.write([new ClipboardItem({ "image/png": making.then(({ files }) => files[0].blob) })]);
      if (look === lookOf("png")) figures.choose(uploadOf(current, look, (await making).files[0]));
      status.textContent = `${say(current.language, "png_copied")} ${zoomRemark()}`.trim();
    } catch (error) {
      status.textContent = say(current.language, "copy_failed", { cause: messageOf(error) });
    }
  }

  /** @param {string} kind @param {"cancelled" | "outdated"} why */
  function stop(kind, why) {
    running.get(kind)?.control.abort();
    running.delete(kind);
    status.textContent = say(model.language, why);
  }

  for (const button of byId("share-files").querySelectorAll("button"))
    button.onclick = () => (button.value === "copy_png" ? copy() : offer(button.value));
  byId("share-cancel").onclick = () => {
    for (const kind of running.keys()) stop(kind, "cancelled");
  };
  function dropOutdated() {
    // The preview stands just above the address field, so it must show the picture that the address is for.
    if (made && (made.look !== lookOf(made.kind) || !made.names.includes(figures.upload.name))) clear();
    // A picture of one step is made in an instant, so a later change does not stop it.
    for (const [kind, { look }] of running) if (kind !== "png" && look !== lookOf(kind)) stop(kind, "outdated");
  }
  model.watch(["result", "language"], () => {
    status.textContent = "";
    dropOutdated();
  });
  watch(dropOutdated);
  offerSheet(desk);
}
