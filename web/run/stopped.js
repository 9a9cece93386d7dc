// Lets a run stop waiting for work that goes on for the next run.

/**
 * Rejects with the signal's reason as soon as it is aborted. The work itself is
 * not stopped.
 * @template T
 * @param {Promise<T>} work
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export function unlessStopped(work, signal) {
	return new Promise((resolve, reject) => {
		work.then(resolve, reject);
		signal.throwIfAborted();
		signal.addEventListener("abort", () => reject(signal.reason));
	});
}
