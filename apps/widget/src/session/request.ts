import { ApiError } from '@redress/sdk';
import { useState } from 'preact/hooks';

export const UNREACHABLE = "We can't be reached just now. Check your connection, then try again.";

const wordsFor = (error: unknown): string =>
  error instanceof ApiError && !error.isInconclusive ? error.message : UNREACHABLE;

/** Runs a form's request, one at a time, and words its failure. */
export function useRequest(): { failure?: string; run: (request: () => Promise<unknown>) => void } {
  const [{ isBusy, failure }, setState] = useState<{ isBusy?: boolean; failure?: string }>({});
  return {
    failure,
    run(request) {
      if (isBusy) return;
      setState({ isBusy: true });
      request().then(
        () => setState({}),
        (error: unknown) => setState({ failure: wordsFor(error) }),
      );
    },
  };
}
