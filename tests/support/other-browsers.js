// Opens an address in a stock Firefox or WebKitGTK. Each `open` returns a
// function that closes it again.

import { spawn } from "node:child_process";
import { once } from "node:events";
import {
	existsSync,
	mkdtempSync,
	readdirSync,
	rmSync,
	writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "../../scripts/shell.js";

const firefox = findProgram("firefox-esr", "firefox");
const xvfb = findProgram("Xvfb");
const miniBrowser = (existsSync("/usr/lib") ? readdirSync("/usr/lib") : [])
	.flatMap((system) =>
		["4.1", "4.0"].map(
			(version) => `/usr/lib/${system}/webkit2gtk-${version}/MiniBrowser`,
		),
	)
	.find(existsSync);

function closer(folder, ...children) {
	return async () => {
		for (const child of children) if (child.kill()) await once(child, "exit");
		rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
	};
}

/** Its own background requests end at the test's server on `port`. */
function openFirefox(url, port) {
	const profile = mkdtempSync(join(tmpdir(), "tiletrace-firefox-"));
	const proxy = {
		type: 1,
		http: '"127.0.0.1"',
		http_port: port,
		ssl: '"127.0.0.1"',
		ssl_port: port,
		failover_direct: false,
	};
	const settings = Object.entries(proxy).map(
		([name, value]) => `user_pref("network.proxy.${name}", ${value});`,
	);
	writeFileSync(join(profile, "user.js"), settings.join("\n"));
	return closer(
		profile,
		spawn(firefox, ["--headless", "--no-remote", "--profile", profile, url], {
			stdio: "ignore",
		}),
	);
}

async function openWebKit(url) {
	const home = mkdtempSync(join(tmpdir(), "tiletrace-webkit-"));
	const screen = spawn(xvfb, ["-displayfd", "1", "-nolisten", "tcp"], {
		stdio: ["ignore", "pipe", "ignore"],
	});
	const [display] = await once(screen.stdout, "data");
	const env = {
		PATH: process.env.PATH,
		HOME: home,
		DISPLAY: `:${String(display).trim()}`,
		WEBKIT_DISABLE_COMPOSITING_MODE: "1",
	};
	return closer(
		home,
		spawn(miniBrowser, [url], { env, stdio: "ignore" }),
		screen,
	);
}

export const BROWSERS = [
	{ name: "Firefox", isMissing: !firefox, open: openFirefox },
	{ name: "WebKitGTK", isMissing: !miniBrowser || !xvfb, open: openWebKit },
];
