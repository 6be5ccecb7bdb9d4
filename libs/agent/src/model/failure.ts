import type { ProviderError } from '@redress/contracts';
import { isObject } from 'class-validator';

const MAX_MESSAGE_LENGTH = 2000;
/** A code or a parameter's path. Anything else might quote the customer, and stays in the message. */
const IDENTIFIER = /^[\w.[\]-]{1,100}$/;

/** Why a model gave no usable answer. */
export class ModelFailure {
  constructor(
    readonly cause: string,
    /** The message can quote the prompt, so it is sealed and never logged. */
    readonly details: { providerError?: ProviderError; message?: string; retryAfterMs?: number } = {},
  ) {}

  /** The whole story, for someone who may read the prompt. */
  describe(): string {
    const { providerError: { code, param } = {}, message } = this.details;
    const named = [this.cause, code, param && `parameter ${param}`].filter(Boolean).join(', ');
    return message ? `${named}: ${message}` : named;
  }
}

const fieldsOf = (value: unknown): Record<string, unknown> => (isObject(value) ? { ...value } : {});

/**
 * Reads an error body. OpenAI nests it under `error`, Gemini puts that in a list, Ollama gives bare text there, and
 * Mistral and vLLM do not nest it.
 */
export function failureIn(body: unknown, httpStatus?: number, retryAfterMs?: number): ModelFailure {
  const outer = fieldsOf(Array.isArray(body) ? body[0] : body);
  const { code, type, status, param, message, detail } = isObject(outer.error)
    ? fieldsOf(outer.error)
    : outer;
  const failedWith = httpStatus ?? statusMeantBy(code);
  const said = message ?? detail ?? outer.error ?? (typeof body === 'string' ? body : undefined);
  const named = { code: [code, type, status].find(isIdentifier), param: [param].find(isIdentifier) };
  return new ModelFailure(failedWith === undefined ? 'model_answer_malformed' : `model_http_${failedWith}`, {
    providerError: (named.code ?? named.param) === undefined ? undefined : named,
    message:
      said === undefined ? undefined : abridged(typeof said === 'string' ? said : JSON.stringify(said)),
    retryAfterMs,
  });
}

/** An error can come under status 200: OpenRouter's with the real status as its code, the Responses API's with a name. */
function statusMeantBy(code: unknown): number | undefined {
  if (typeof code === 'number') return code >= 400 && code < 600 ? code : undefined;
  if (typeof code !== 'string') return undefined;
  return code === 'rate_limit_exceeded' ? 429 : code === 'server_error' ? 500 : 400;
}

export const refusal = (message: string): ModelFailure =>
  new ModelFailure('model_refused', { message: abridged(message) });

export const holdsError = (answer: unknown): boolean => Boolean(fieldsOf(answer).error);

const isIdentifier = (value: unknown): value is string => typeof value === 'string' && IDENTIFIER.test(value);

const abridged = (text: string): string => text.slice(0, MAX_MESSAGE_LENGTH);
