// $REDRESS_TEST_DATA/traces/retail.tgz holds the runs as Witness traces, with an index.json of `name`, `passed` and
// `faultySpans`. tau-retail/policy.md beside it is the agents' policy. docs/evidence.md credits the sources.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { diagnose } from './diagnose';
import { parseTrace } from './trace';

const data = process.env.REDRESS_TEST_DATA;

/** The checks were developed on the other half. */
const isHeldOut = ({ name }) => createHash('sha256').update(name).digest()[0] % 2 === 1;

(data ? describe : describe.skip)("real agents' runs (needs REDRESS_TEST_DATA)", () => {
  let runs;
  let rubric;

  beforeAll(() => {
    const folder = mkdtempSync(join(tmpdir(), 'traces-'));
    execFileSync('tar', ['-xzf', `${data}/traces/retail.tgz`, '-C', folder]);
    const read = (name) => JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8'));
    runs = read('index').map((run) => ({ ...run, trace: parseTrace(read(run.name)) }));
    rmSync(folder, { recursive: true });
    rubric = readFileSync(`${data}/tau-retail/policy.md`, 'utf8');
  });

  it.each([
    ['held-out', true, 1],
    ['development', false, 3],
  ])(
    'the checks blame few that passed, and no more wrong steps than right (%s)',
    async (half, heldOut, least) => {
      const found = await Promise.all(
        runs
          .filter((run) => isHeldOut(run) === heldOut)
          .map(async (run) => ({ ...run, ...(await diagnose({ trace: run.trace, rubric })) })),
      );
      const [passed, failed] = [true, false].map((result) => found.filter((run) => run.passed === result));
      const blamed = passed.filter(({ primary }) => primary).length;
      const right = failed.filter(({ primary, faultySpans }) => faultySpans.includes(primary?.spanId)).length;
      const open = failed.filter(({ primary }) => !primary);
      const wrong = failed.length - open.length - right;
      const listed = open.filter(({ worthReading, faultySpans }) =>
        worthReading.some(({ spanId }) => faultySpans.includes(spanId)),
      );
      const mean = (count) => (open.reduce((total, run) => total + count(run), 0) / open.length).toFixed(1);
      process.stdout.write(
        `${half}: ${blamed} of ${passed.length} passed runs blamed. Of ${failed.length} failed: ${right} right, ${wrong} wrong, ` +
          `${open.length} with no culprit, of which ${listed.length} list the faulty step ` +
          `(${mean((run) => run.worthReading.length)} listed of ${mean((run) => run.trace.nodes.length)} spans)\n`,
      );
      expect(blamed).toBeLessThanOrEqual(0.05 * passed.length);
      expect(right).toBeGreaterThanOrEqual(Math.max(wrong, least));
    },
  );

  it("a stand-in model gets each one uncut, with the agent's policy as the rubric, and its answer counts", async () => {
    for (const { trace } of runs) {
      const span = trace.nodes.at(-1).id;
      const model = async (_, material) => {
        expect(material).not.toContain('⟦cut⟧');
        expect(JSON.parse(material).trace.nodes.map(({ id }) => id)).toEqual(trace.nodes.map(({ id }) => id));
        const criteria = rubric
          .split(/\n+/)
          .filter(Boolean)
          .map((criterion) => ({ criterion, passed: null }));
        return JSON.stringify({
          suspects: [{ span, confidence: 80, fix: 'prompt', evidence: 'Scripted.' }],
          criteria: [...criteria, { criterion: 'Scripted', passed: false, blame: [{ span, share: 100 }] }],
        });
      };
      const { primary, methods } = await diagnose({ trace, rubric }, { model });
      expect(methods.filter(({ status }) => status === 'failed')).toEqual([]);
      expect(primary.spanId).toBe(span);
    }
  });
});
