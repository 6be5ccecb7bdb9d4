import { MINUTE, SECOND } from '@redress/contracts/browser';
import { ApiError, HttpClient } from '@redress/sdk';
import { useEffect } from 'react';
import { signInWith, signOut } from './session';
import type { Staff } from './staff';

const anonymous = new HttpClient('');

/** A provider's token may last only minutes, so it is renewed ahead of time for as long as the provider allows. */
export function useRenewal({ isFromProvider, expiresAtMs }: Staff): void {
  useEffect(() => {
    if (!isFromProvider) return undefined;
    let isCurrent = true;
    async function renew(): Promise<void> {
      try {
        const renewed = await anonymous.call('POST /v1/operations/sign-in/renewal', {});
        if (isCurrent) signInWith(new URLSearchParams({ ...renewed }));
      } catch (error) {
        if (isCurrent && error instanceof ApiError && error.isInconclusive)
          timer = setTimeout(() => void renew(), 5 * SECOND);
      }
    }
    const left = expiresAtMs - Date.now();
    let timer = setTimeout(() => void renew(), Math.min(left / 2, 30 * MINUTE));
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [isFromProvider, expiresAtMs]);
}

export async function endSession({ isFromProvider }: Staff): Promise<void> {
  try {
    if (isFromProvider) await anonymous.call('POST /v1/operations/sign-in/end', {});
  } finally {
    signOut();
  }
}
