import assert from "node:assert/strict";
import { test } from "node:test";
import {
	createHeaderCache,
	leadingHeaders,
} from "../../web/run/cpp/precompiled.js";

test("only the headers before all other code are precompiled", () => {
	const source = `// #include <map>
#include <string>
/* #include <list>
*/ #include<vector> // rows
#define NDEBUG
#include <cassert>`;
	assert.deepEqual(leadingHeaders(source), ["string", "vector"]);
	assert.deepEqual(leadingHeaders("#if 0\n#include <map>\n#endif"), []);
});

test("headers are precompiled again only for a source that starts otherwise", async () => {
	const texts = [];
	const precompiledFor = createHeaderCache(async (text) => {
		texts.push(text);
		return text.includes("conio") ? undefined : new Uint8Array(1);
	});
	const first = await precompiledFor("#include <set>\nint a;");
	for (const source of [
		"#include <set>\n#include <map>",
		"#if __has_include(<set>)\n#include <set>\n#endif\n",
	]) {
		assert.equal(await precompiledFor(source), first);
	}
	assert.equal(await precompiledFor("int a;"), undefined);
	assert.equal(await precompiledFor("#include <conio.h>"), undefined);
	assert.deepEqual(texts, ["#include <set>\n", "#include <conio.h>\n"]);
});
