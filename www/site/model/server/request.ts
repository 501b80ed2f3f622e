/** One request to the server that serves this page. */

const TIMEOUT_MS = 6000;
/** A body gets a millisecond more for this many characters, which a slow mobile network still manages. */
const CHARACTERS_PER_MS = 20;

/** The server's refusal or, with the code `no-answer`, the lack of any answer from it. */
export class RequestError extends Error {
  readonly code: string;
  /** How long the server has asked to be left alone. */
  readonly waitMs: number;

  constructor(code: string, waitMs = 0) {
    super(code);
    this.code = code;
    this.waitMs = waitMs;
  }

  /** Whether the same request may work later. */
  get isTemporary(): boolean {
    return ["no-answer", "busy", "slow-down"].includes(this.code);
  }
}

export function asRequestError(error: unknown): RequestError {
  return error instanceof RequestError ? error : new RequestError("no-answer");
}

export const authorization = (key: string | undefined): Record<string, string> =>
  key ? { authorization: `Bearer ${key}` } : {};

/** A `body` makes it a POST. It rejects with a `RequestError`. */
export async function request<Answer>(
  path: string,
  key?: string,
  body?: object,
  timeoutMs = TIMEOUT_MS,
): Promise<Answer> {
  const text = body && JSON.stringify(body);
  try {
    const response = await fetch(`api/${path}`, {
      headers: { ...authorization(key), ...(text && { "content-type": "application/json" }) },
      // Chromium would otherwise make a request wait for an earlier one to the same address.
      cache: "no-store",
      signal: AbortSignal.timeout(timeoutMs + Math.ceil((text?.length ?? 0) / CHARACTERS_PER_MS)),
      ...(text && { method: "POST", body: text }),
    });
    const answer = await response.json();
    if (response.ok) return answer;
    throw new RequestError(
      answer.code ?? "no-answer",
      Number(response.headers.get("retry-after")) * 1000 || 0,
    );
  } catch (error) {
    throw asRequestError(error);
  }
}
