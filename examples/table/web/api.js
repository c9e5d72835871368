/** A Refusal is the server's own word, where any other error is a lost connection. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @template T
 * @param {string} path
 * @param {object} [body] makes it a POST
 * @param {RequestInit} [options]
 * @returns {Promise<T>}
 */
export async function call(path, body, options) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, { signal: AbortSignal.timeout(40_000), ...post, ...options });
  const value = await response.json();
  if (!response.ok) throw new Refusal(value.error, response.status);
  return value;
}

/** @param {unknown} error */
export function explain(error) {
  const text = error instanceof Refusal ? error.message : "the table cannot be reached";
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}
