import { diagnose } from '../diagnose';
import { parseTrace } from '../trace';
import { FAULTS, generate } from './generator.suite';

const FIRST_SEED = Number(process.env.DIAGNOSIS_SEED ?? 1);
const EACH = 100;

async function diagnoseAll(fault?) {
  const first = FIRST_SEED + (FAULTS.indexOf(fault) + 1) * EACH;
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
  it('puts the planted span and its fix first in 90% of them', async () => {
    const right = {};
    for (const fault of FAULTS) {
      const found = await diagnoseAll(fault);
      right[fault] = found.filter(
        ({ primary, culprit }) => primary?.spanId === culprit && primary.fix.kind === fault,
      ).length;
    }
    if (process.env.DIAGNOSIS_SEED) console.log(`Right, of ${EACH} each:`, right);
    const total = FAULTS.reduce((sum, fault) => sum + right[fault], 0);
    expect(total / (EACH * FAULTS.length)).toBeGreaterThanOrEqual(0.9);
  });

  it('names no culprit in healthy ones', async () => {
    const blamed = (await diagnoseAll()).flatMap(({ primary, contributing }) => primary ?? contributing);
    expect(blamed).toEqual([]);
  });
});
