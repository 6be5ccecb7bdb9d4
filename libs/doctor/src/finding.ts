import { messageOf } from '@redress/platform';

/** What one check found. A warning lets Redress run, and a failure does not, or not as it was configured to. */
export interface Finding {
  status: 'ok' | 'warning' | 'failed';
  detail: string;
  /** What to change. */
  advice?: string;
}

export const ok = (detail: string): Finding => ({ status: 'ok', detail });
export const warning = (detail: string, advice: string): Finding => ({ status: 'warning', detail, advice });
export const failed = (detail: string, advice?: string): Finding => ({ status: 'failed', detail, advice });

/** One check's error is its finding, so that the other checks still run. */
export async function attempt(
  check: () => Finding[] | Promise<Finding[]>,
  advice?: string,
): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    return [failed(messageOf(error), advice)];
  }
}
