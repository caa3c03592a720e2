const PATIENCE_MS = 40_000;
const POLL_MS = 40;

/** Repeats `attempt` until it no longer throws, and gives up with its last error. */
export async function until<T>(attempt: () => T | PromiseLike<T>, patience = PATIENCE_MS): Promise<T> {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resume) => setTimeout(resume, POLL_MS));
    }
  }
}
