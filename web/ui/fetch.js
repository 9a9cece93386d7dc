/** Fetches a file of the site, and rejects if it is not there. @param {string} path @param {AbortSignal} [signal] */
export async function fetched(path, signal) {
  const response = await fetch(path, { signal });
  // Some hosts answer with their front page for any file that they lack.
  if (response.ok && !response.headers.get("content-type")?.includes("html")) return response;
  throw new Error(`${path}: ${response.ok ? 404 : response.status}`);
}
