// Draws what a walk adds to the board. signs.js chooses the signs, and legend.js
// names them.

/** @import { Scene } from "../../puzzles/types.js" */
/** @import { Label } from "./board.js" */
/** @import { Signs } from "./signs.js" */

import { drawOutline } from "../outline.js";
import { drawReads, drawScanned, drawTint, drawWrites } from "./draw-cells.js";
import { drawCrosses, drawMoves, drawTrails } from "./draw-paths.js";
import { drawLabels, drawLists } from "./draw-values.js";

/**
 * @param {Scene} scene
 * @param {Signs} signs
 * @param {Label[]} labels
 */
export function drawStep(scene, signs, labels) {
	scene.context.globalAlpha = 1;
	drawTint(scene, signs.tinted);
	drawTrails(scene, signs.trails);
	drawMoves(scene, signs.moves);
	if (signs.scanned) drawScanned(scene, signs.scanned);
	drawWrites(scene, signs.writes);
	drawReads(scene, signs.reads);
	drawOutline(scene, signs.wrong);
	drawLists(scene, signs.lists);
	drawLabels(scene, labels);
	drawCrosses(scene, signs.trails);
}
