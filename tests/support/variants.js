import { readFileSync } from "node:fs";
import { GENERATED } from "../../scripts/types.js";

/** The names in one of the unions that Rust's enums give. */
export function variants(type) {
	const union = readFileSync(GENERATED, "utf8").match(
		new RegExp(`export type ${type} =([^;]+);`),
	)[1];
	return union.match(/(?<=")\w+(?=")/g);
}
