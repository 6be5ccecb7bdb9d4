import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKS, audit, readCheckpoint, writeCheckpoint } from '@redress/audit';
import { withLogs } from '@redress/history';
import { ROOT, newFolder } from '../scratch.suite';
import { CORRUPTIONS } from './corruptions/all.suite';
import { Copy, playStories } from './log.suite';
import { quoteBesideForgottenRefund, stopAndResume } from './tampering.suite';

const data = newFolder();
let played, log;

beforeAll(async () => {
  played = await playStories(data);
});
beforeEach(() => {
  log = new Copy(played);
});

describe('a log that the services wrote', () => {
  it('has no findings, however long the shop runs on', async () => {
    log.runsOn({ minutes: 40, afterDays: 400 });
    expect(await log.rechain().codes()).toEqual([]);
  });

  it.each([
    'TurnRequested',
    'QuoteIssued',
    'ConsentGiven',
    'RefundAuthorized',
    'RefundAttempted',
    'RefundAccepted',
  ])('has none after a hard stop at %s, nor just after a week switched off', async (type) => {
    log.endAfter(log.the(type, 'maya'));
    expect(await log.rechain().codes()).toEqual([]);
    log.runsOn({ minutes: 5, afterDays: 7 });
    expect(await log.rechain().codes()).toEqual([]);
  });

  it("has none where one service's clock is an hour behind", async () => {
    for (const event of (await log.logs.get('payments').readAll()).events)
      event.time = new Date(Date.parse(event.time) - 3_600_000).toISOString();
    expect(await log.rechain().codes()).toEqual([]);
  });

  it('says on its first page how many events there are to read', async () => {
    const onProgress = jest.fn();
    const { events } = await withLogs({ data }, (runtimes) =>
      audit(new Map(Object.entries(runtimes).map(([service, { storage }]) => [service, storage.events])), {
        onProgress,
      }),
    );
    expect(onProgress.mock.calls[0][0].expected).toBe(events);
  });

  it('has none where a consent is written after its log was read', async () => {
    const logs = log.logs;
    const customer = logs.get('customer');
    const empty = { events: [], position: '0', atEnd: true };
    logs.set('customer', {
      readAll: async (after) => (after === undefined ? empty : customer.readAll(after)),
    });
    expect((await audit(logs)).findings).toEqual([]);
  });
});

describe('a planted corruption', () => {
  it.each(CORRUPTIONS.map(([code, what, plant, times = 1]) => ({ code, what, plant, times })))(
    '$code: $what',
    async ({ code, plant, times }) => {
      plant(log);
      expect(await log.rechain().codes()).toEqual(Array(times).fill(code).flat());
    },
  );

  it('hash_mismatch: a changed row, which the finding names', async () => {
    const { stream, revision, caseId } = Object.assign(log.the('StepTaken'), { actor: 'someone' });
    expect((await audit(log.logs)).findings).toEqual([
      {
        code: 'hash_mismatch',
        where: { service: 'agent', stream, revision, caseId },
        message: expect.any(String),
      },
    ]);
  });

  it('revision_gap: a deleted row', async () => {
    log.drop(log.the('StepTaken'));
    expect(await log.codes()).toEqual(['revision_gap']);
  });

  it('too_many_findings: the list ends at 10,000', async () => {
    const step = log.the('TurnStarted');
    for (let n = 0; n < 10_005; n += 1) log.repeat(step);
    const codes = await log.codes();
    expect([codes.length, codes.at(-1)]).toEqual([10_001, 'too_many_findings']);
  });

  it("unreadable_event: a type that is in a catalog, and not in the audit's own table", () =>
    jest.isolateModulesAsync(async () => {
      const { paymentsEvents } = jest.requireActual('@redress/payments/events');
      paymentsEvents.privateEvents.CreditIssued = class {};
      log.repeat(log.the('ChargeRecorded'), { type: 'CreditIssued' });
      const { findings } = await jest.requireActual('@redress/audit').audit(log.rechain().logs);
      expect(findings).toMatchObject([
        { code: 'unreadable_event', message: expect.stringContaining('CreditIssued') },
      ]);
    }));

  it('has a code that the manual explains', () => {
    const manual = readFileSync(join(ROOT, 'docs/reference/audit.md'), 'utf8');
    expect(CHECKS.filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
  });
});

describe('a log that has gone back', () => {
  it('lists the stop, and has no finding once a manager has resumed', async () => {
    stopAndResume(log, 'manager:kim');
    expect(await audit(log.rechain().logs)).toMatchObject({
      findings: [],
      rollbacks: [{ message: 'Payments were stopped for a review. Restored.' }],
    });
  });

  it('need not count a forgotten refund that failed', async () => {
    quoteBesideForgottenRefund(log, 'failed');
    expect(await log.rechain().codes()).toEqual([]);
  });

  it('lists the newest 100 records, oldest first', async () => {
    const times = Array.from({ length: 101 }, (_, n) => new Date(n * 1000).toISOString());
    for (const time of times.toReversed())
      log.repeat(log.the('ProfileRecorded'), { type: 'LogWentBack', time, data: { evidence: 'Lost.' } });
    const { rollbacks } = await audit(log.rechain().logs);
    expect(rollbacks.map(({ at }) => at)).toEqual(times.slice(1));
  });
});

describe('a checkpoint', () => {
  const file = join(newFolder(), 'heads.jsonl');
  const codes = () => log.rechain().codes({ checkpoint: readCheckpoint(file) });
  beforeEach(() => audit(log.logs, { saveHeads: (heads) => writeCheckpoint(file, heads) }));

  it('holds for a log that has only grown', async () => {
    log.runsOn({ minutes: 3 });
    expect(await codes()).toEqual([]);
  });

  it.each([0, 3])('exposes a stream that was rewritten, chained again, and grew by %i', async (minutes) => {
    log.the('ProfileRecorded').actor = 'someone';
    log.runsOn({ minutes });
    expect(await log.rechain().codes()).toEqual([]);
    expect(await codes()).toEqual(['log_rewritten']);
  });

  it('exposes a stream that lost its end, and one that is gone', async () => {
    log.drop(log.the('CaseConcluded', 'maya'), log.the('ProfileRecorded', 'maya'));
    expect(await codes()).toEqual(['log_truncated', 'log_truncated']);
  });

  it.each([
    ['cut short', (text) => text.split('\n').slice(0, 3).join('\n')],
    ["line 1 is not a stream's head", () => 'null'],
  ])('is refused with "%s"', async (why, spoil) => {
    writeFileSync(file, spoil(readFileSync(file, 'utf8')));
    await expect(codes()).rejects.toThrow(why);
  });
});
