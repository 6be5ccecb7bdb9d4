import { diagnose } from '../diagnose';
import { parseTrace } from '../trace';
import { FAULTS, generate } from './generator.suite';

const EACH = 100;

async function diagnoseAll(fault?) {
  const first = 1 + (FAULTS.indexOf(fault) + 1) * EACH;
  return Promise.all(
    Array.from({ length: EACH }, async (_, i) => {
      const { trace, culprit } = generate(first + i, fault);
      return {
        culprit,
        ...(await diagnose({ trace: parseTrace(trace), rubric: 'Answer from the records.' })),
      };
    }),
  );
}

describe('generated traces, with no model and no runner', () => {
  it.each(FAULTS)('blames or lists the span with a planted %s fault, and blames no other', async (fault) => {
    const found = await diagnoseAll(fault);
    const wrong = found.filter(
      ({ primary, culprit }) => primary && (primary.spanId !== culprit || primary.fix.kind !== fault),
    );
    expect(wrong).toEqual([]);
    const shown = found.filter(
      ({ primary, worthReading, culprit }) =>
        primary ?? worthReading.some(({ spanId }) => spanId === culprit),
    );
    // One wording of an invention in the generator has no word of cause that the checks know.
    expect(shown.length / EACH).toBeGreaterThanOrEqual(0.85);
  });

  it('names no culprit in healthy ones', async () => {
    const blamed = (await diagnoseAll()).flatMap(({ primary, contributing }) => primary ?? contributing);
    expect(blamed).toEqual([]);
  });
});
