import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { newFolder, run, serve, tokenOf } from './built-command.suite';
import { runInProcess } from './in-process.suite';
import { policyCommand } from './policy';

const SMALL = `offerValidHours: 24
returnWithinDays: 30
maxRefundsPerOrder: 1
rules:
  CANCEL:
  DEFECTIVE:
    windowDays: 30
    keepItemsUnder: { USD: 10000 }
`;

function saved(text) {
  const file = join(newFolder(), 'rulebook.yaml');
  writeFileSync(file, text);
  return file;
}

const policy = (...args) => runInProcess(policyCommand, args);
const builtPolicy = (...args) => run(['policy', ...args]);

describe('redress policy, with no server', () => {
  it('keeps a rule that is written with no value', async () =>
    expect(await policy('check', saved(SMALL))).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Rules: CANCEL, DEFECTIVE.'),
    }));

  it('says in words what the settings for other remedies change', async () => {
    const more = `${SMALL}  CHANGE_ADDRESS:
  GOODWILL:
    limits: [{ staff: sam, upTo: { USD: 2000 } }]
remedies:
  DEFECTIVE: [refund, store_credit]
unprovenClaims: { most: 3, withinDays: 90 }
shopActionWithinHours: 48
`;
    expect((await policy('diff', saved(SMALL), saved(more))).stdout.trim().split('\n')).toEqual([
      'CHANGE_ADDRESS: the rule: no rule (a person decides) -> in force',
      'GOODWILL: the rule: no rule (a person decides) -> in force',
      'DEFECTIVE: the customer may pick: refund -> refund, store credit',
      "A customer's claims that no record proves, without a manager: no limit -> 3 in 90 days",
      'The shop must answer an action within: 72 hours -> 48 hours',
      'GOODWILL: sam may offer up to: nothing -> 20.00 USD',
    ]);
  });

  it('reads the same from JSON with tabs as from YAML with a BOM and CRLF', async () => {
    const rules = { CANCEL: {}, DEFECTIVE: { windowDays: 30, keepItemsUnder: { USD: 10_000 } } };
    const json = JSON.stringify(
      { offerValidHours: 24, returnWithinDays: 30, maxRefundsPerOrder: 1, rules },
      null,
      '\t',
    );
    const { stdout } = await policy('diff', saved(json), saved(`\uFEFF${SMALL.replaceAll('\n', '\r\n')}`));
    expect(stdout).toBe('No differences.\n');
  });

  it.each([
    ['line ends of an old Mac', SMALL.replaceAll('\n', '\r')],
    ['no-break spaces, as pasted from a web page', SMALL.replaceAll(' ', '\u00A0')],
  ])('reads the same with %s', async (_how, text) =>
    expect((await policy('diff', saved(SMALL), saved(text))).stdout).toBe('No differences.\n'),
  );

  it.each([
    [
      'windowDays',
      'windowDay',
      ':7:5: rules.DEFECTIVE.windowDay is not a known field. Did you mean windowDays?',
    ],
    ['CANCEL:', 'CANCEL:\n  CANCEL:', ':6:3: CANCEL is given twice'],
    ['  CANCEL', '\tCANCEL', ':5:1: Tabs are not allowed'],
    ['USD', 'USS', ':8:23: rules.DEFECTIVE.keepItemsUnder: USS is not a currency code'],
    ['10000', '100.00', ':8:28: rules.DEFECTIVE.keepItemsUnder.USD must be minor units'],
    ['10000', '10,000', 'Write amounts without commas'],
    ['rules:', 'caps:\n  perDay:\nrules:', ':5:3: caps.perDay has no value'],
    ['CANCEL:', 'CANCEL: null', ':5:3: rules.CANCEL has no value'],
    ['24', '0', ':1:18: offerValidHours must be a whole number from 1 to 720'],
    ['    windowDays: 30\n', '', ':7:5: rules.DEFECTIVE.windowDays is required'],
    ['rules:', 'returnAddress: Unit #4, Leeds\nrules:', ':4:1: returnAddress ends at the #'],
    ['rules:', 'returnAddress: " "\nrules:', 'returnAddress must not be blank'],
    [
      'rules:',
      'remedies:\n  DEFECTIVE: [refund, swap]\nrules:',
      ':5:14: remedies.DEFECTIVE must be a list of some of refund, exchange',
    ],
    ['rules:', 'remedies:\n  DEFECTIV: [refund]\nrules:', 'Did you mean DEFECTIVE?'],
    [
      'CANCEL:',
      'GOODWILL:\n    limits: [{ staff: sam, upTo: { USD: 20.00 } }]',
      'limits[0].upTo.USD must be minor units',
    ],
    [SMALL, '', ':1:1: the file is empty'],
  ])('refuses %j written as %j', async (right, wrong, complaint) =>
    expect(await policy('check', saved(SMALL.replace(right, wrong)))).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(complaint),
    }),
  );

  it('refuses a mistyped data folder', async () =>
    expect(await builtPolicy('list', '--data', join(newFolder(), 'typo'))).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('not a Redress data folder'),
    }));
});

describe('redress policy, on a server', () => {
  const data = newFolder();
  let server;
  let first;
  const there = (...args) => policy(...args, '--url', server.url, '--data', data);
  const current = () => server.call('/v1/rulebooks/current');

  beforeAll(async () => {
    server = await serve(data);
    first = (await there('show')).stdout;
  });

  it('takes back what it shows, unchanged', async () => {
    expect((await there('publish', saved(first), '--note', 'Same.')).stdout).toContain(
      'Nothing differs from version 1',
    );
    expect(await server.call('/v1/rulebooks', { rulebook: parse(first), note: 'Same.' })).toMatchObject({
      version: 1,
    });
  });

  it('publishes a change, and says it in words', async () => {
    const file = saved(first.replace('caps:', 'caps:\n  perDay: { USD: 500000, JPY: 900, KWD: 1500 }'));
    const change = 'The cap per day: no cap -> 900 JPY, 1.500 KWD, 5000.00 USD\n';
    expect((await there('diff', file)).stdout).toBe(change);
    expect((await there('publish', file, '--note', 'A cap.', '--as', 'kim')).stdout).toBe(
      `${change}Published version 2.\n`,
    );
    expect((await there('diff', '1')).stdout).toBe(change);
    expect((await there('show', '1')).stdout).toBe(first);
    expect((await there('list')).stdout).toMatch(/^ +2 .+ manager:kim +A cap\.\n +1 /);
  });

  it('keeps payments stopped through a publication, until they are resumed', async () => {
    await there('stop', '--note', 'An incident.');
    await there('publish', saved(first), '--note', 'Back to the start.');
    expect(await current()).toMatchObject({ version: 4, rulebook: { paymentsStopped: true } });
    expect((await there('resume', '--note', 'Over.')).stdout).toBe('Payments are running (version 5).\n');
  });

  it('lets only a manager change anything', async () => {
    const token = await tokenOf(data, 'auditor', 'lee');
    expect((await there('stop', '--note', 'No.', '--token', token)).stderr).toContain('403');
  });

  it('names a version that does not exist', async () =>
    expect((await there('show', '99')).stderr).toContain('There is no version 99'));

  it('works on the folder alone, whether it is being served or not', async () => {
    await builtPolicy('stop', '--note', 'Directly.', '--data', data);
    expect(await current()).toMatchObject({ version: 6, rulebook: { paymentsStopped: true } });
    await server.stop();
    expect((await builtPolicy('show', '1', '--data', data)).stdout).toBe(first);
    expect((await builtPolicy('publish', saved(SMALL), '--note', 'Fewer.', '--data', data)).stdout).toContain(
      'Published version 7.',
    );
  });
});

it('a return address is published, outlives the stop switch, and is shown as it was written', async () => {
  const data = newFolder();
  const { url } = await serve(data);
  const there = async (...args) => (await policy(...args, '--url', url, '--data', data)).stdout;
  const file = saved(`${await there('show')}returnAddress: |-\n  Attn: Returns\n  Unit #4, Leeds\n`);
  expect(await there('publish', file, '--note', 'An address.')).toBe(
    'The return address: none -> "Attn: Returns\\nUnit #4, Leeds"\nPublished version 2.\n',
  );
  await there('stop', '--note', 'An incident.');
  expect(parse(await there('show')).returnAddress).toBe('Attn: Returns\nUnit #4, Leeds');
  expect(await there('diff', '2', '1')).toMatch(/^The return address: ".+" -> none\n$/);
});
