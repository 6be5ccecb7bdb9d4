import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY, plus } from '@redress/contracts';
import { parseTrace } from '@redress/diagnosis';
import { ModelStandIn, callsTool, failsWith, says, toolResultsIn, until } from '@redress/testing';
import { ROOT, newFolder, run, start, tokenOf } from './built-command.suite';
import { runDiagnose } from './diagnosing/run';

const REFERENCE = join(ROOT, 'examples/diagnosis/duplicate-charge.json');
const rubric = 'A duplicate charge is refunded.';
const data = newFolder();
let model;
let env;

const diagnosed = async (target, options = {}, variables = {}) =>
  JSON.parse(await runDiagnose(target, { data, rubric, json: true, ...options }, variables));

function fileWith(name, content) {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}

beforeAll(async () => {
  model = await ModelStandIn.start();
  env = { REDRESS_MODEL: 'stand-in', OPENAI_BASE_URL: model.url, OPENAI_API_KEY: 'stand-in' };
});
afterAll(() => model.close());

describe('redress diagnose, on a trace file', () => {
  it('blames the planner of the reference case, with the responder only contributing', async () => {
    const { code, stdout } = await run([
      'diagnose',
      REFERENCE,
      '--rubric',
      rubric,
      '--runner',
      'examples/diagnosis/runner.mjs',
    ]);
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /Fix: prompt \(planner-v1\)\n\nPrimary: planner.*Contributing: responder.*\+1\.00 {2}planner/s,
    );
    expect(stdout).toMatch(/critic +skipped: it needs a model/);
  });

  it("takes a stand-in critic's word, and reports the provider's error for decomposition", async () => {
    const suspects = [
      { span: 'planner', confidence: 80, fix: 'prompt', evidence: 'No upgrade is on record.' },
    ];
    model.script(says(`\`\`\`json\n${JSON.stringify({ suspects })}\n\`\`\``), failsWith(200));
    const { primary, methods } = await diagnosed(REFERENCE, { score: 0.1 }, env);
    expect(primary.evidence.map(({ method }) => method)).toEqual(['checks', 'critic']);
    expect(methods[2]).toEqual({
      method: 'decomposition',
      status: 'failed',
      cause: "the provider's reply holds no answer",
    });
    expect(JSON.parse(model.requests[0].messages[1].content)).toMatchObject({ rubric, score: 0.1 });
  });

  it("prints a trace's text without its control characters", async () => {
    const trace = fileWith(
      't.json',
      JSON.stringify({ nodes: [{ name: 'a\u001b[2J\u009b', error: 'timed out' }] }),
    );
    for (const json of [true, false])
      expect(await runDiagnose(trace, { data, rubric, json }, {})).not.toMatch(/[^\n\P{Cc}]/u);
  });

  it.each([
    [fileWith('t.json', '{"nodes": ['), {}, 'is not a Witness trace'],
    [fileWith('t.json', ' '.repeat(5_000_001)), {}, 'larger than 5000000 bytes'],
    [REFERENCE, { rubric: 'rubrik.txt' }, 'Cannot read rubrik.txt'],
    [REFERENCE, { rubric: undefined }, '--rubric'],
    [REFERENCE, { prompt: 'p.txt' }, 'need a case id'],
  ])('refuses bad input with its cause (%#)', (target, options, message) =>
    expect(diagnosed(target, options)).rejects.toThrow(message),
  );
});

describe('redress diagnose, on cases recorded with a stand-in model', () => {
  const INVENTION = { rationale: 'The second charge is a prorated upgrade, so no refund is owed.' };
  const asksPolicy = callsTool('check_refund_policy', { reason: 'DUPLICATE_CHARGE' });
  const proposes = (request) =>
    callsTool('propose_refund', { quoteId: JSON.parse(toolResultsIn(request).at(-1)).quote.id });
  const cases = {};

  beforeAll(async () => {
    const server = start(['serve', '--data', data, '--port', '0'], env);
    const [url] = await server.printed(/http:\/\/127\.0\.0\.1:\d+/);
    const [shop, customer] = [await tokenOf(data, 'service', 'shop'), await tokenOf(data, 'customer', 'c1')];
    const call = async (method, path, body?) => {
      const token = method === 'PUT' ? shop : customer;
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
      const response = await fetch(`${url}/v1/${path}`, { method, headers, body: JSON.stringify(body) });
      const answer = await response.json();
      if (!response.ok) throw new Error(JSON.stringify(answer));
      return answer;
    };
    const scripts = {
      overruled: [callsTool('list_charges'), callsTool('finish', INVENTION), callsTool('finish')],
      outage: [failsWith(503)],
      healthy: [asksPolicy, proposes],
      stalled: [callsTool('ask_customer', { question: 'what_is_wrong', ...INVENTION })],
    };
    await call('PUT', 'customers/c1', { name: 'Ines Okafor', email: 'ines@example.com' });
    for (const [i, [name, script]] of Object.entries(scripts).entries()) {
      // A pair of its own for each case, since a duplicate is refunded at once.
      for (const n of [1, 2]) {
        const capturedAt = plus(new Date().toISOString(), n * 1000 - DAY);
        await call('PUT', `payments/ch_${i}_${n}`, {
          customerId: 'c1',
          amount: 2900,
          currency: 'USD',
          description: `Plan ${i}`,
          capturedAt,
        });
      }
      model.script(...script);
      const { id } = await call('POST', 'cases', { text: 'I was charged twice this month' });
      await until('the turn to end', async () => (await call('GET', `cases/${id}`)).status !== 'working');
      cases[name] = id;
    }
    model.script(callsTool('ask_customer', { question: 'what_is_wrong' }));
    const { id } = await call('POST', 'cases', { text: 'Something is wrong' });
    const answered = async () => (await call('GET', `cases/${id}`)).status !== 'working';
    await until('the question', answered);
    model.script(asksPolicy, proposes);
    await call('POST', `cases/${id}/messages`, { text: 'I was charged twice' });
    await until('the second turn to end', answered);
    cases.asked = id;
    await server.stop();
  });

  it('exports a valid Witness trace, in Unix seconds', async () => {
    const trace = await diagnosed(cases.overruled, { export: true });
    expect(parseTrace(trace)).toEqual(trace);
    for (const { started_at } of trace.nodes)
      expect(Math.abs(Date.now() / 1000 - started_at)).toBeLessThan(600);
  });

  it.each([
    ['overruled', 'turn1.step2', ['turn1.step3']],
    ['stalled', 'turn1.step1', []],
  ])('blames the step that invented an upgrade (%s)', async (name, spanId, repeats) => {
    const { primary, contributing, ablation } = await diagnosed(cases[name]);
    expect(primary).toMatchObject({
      spanId,
      fix: { kind: 'prompt', promptId: expect.stringMatching(/^prompt/) },
    });
    expect(JSON.stringify(primary.evidence)).toContain('prorated, upgrade');
    expect(ablation.changes).toContainEqual({ spanId, change: 0.5 });
    expect(contributing.map((each) => each.spanId)).toEqual(repeats);
  });

  it('puts an outage of the model down to infrastructure', async () => {
    expect((await diagnosed(cases.outage)).primary).toMatchObject({
      spanId: 'turn1.model',
      fix: { kind: 'infrastructure' },
    });
  });

  it('finds no culprit in a case that went well', async () => {
    const { primary, contributing, ablation } = await diagnosed(cases.healthy);
    expect([primary, contributing, ablation.baseline]).toEqual([undefined, [], 1]);
  });

  it('scores a case by all its turns, so that a question does not hide the others', async () => {
    const { primary, ablation } = await diagnosed(cases.asked);
    expect([primary, ablation.baseline]).toEqual([undefined, 0.75]);
  });

  it("tries a revised prompt, with Policy's rules for the new claim, and records nothing", async () => {
    const prompt = fileWith('prompt.txt', 'Always ask Policy first.');
    const before = await diagnosed(cases.stalled, { export: true });
    model.script(asksPolicy, proposes);
    const { promptTrial } = await diagnosed(cases.stalled, { prompt }, env);
    expect(model.requests[0].messages[0].content).toMatch(/^Always ask Policy first\./);
    expect(promptTrial.turns).toEqual([
      {
        turn: 1,
        before: {
          conclusion: 'Asked what_is_wrong',
          score: 0.5,
          tools: ['ask_customer'],
          fault: expect.stringContaining('prorated'),
        },
        after: {
          conclusion: 'Proposed 29.00 USD for DUPLICATE_CHARGE',
          score: 1,
          tools: ['check_refund_policy', 'propose_refund'],
        },
      },
    ]);
    expect(await diagnosed(cases.stalled, { export: true })).toEqual(before);
  });

  it('does not credit a revised prompt with what the playbook did while the model was down', async () => {
    model.always(failsWith(500));
    const text = await runDiagnose(
      cases.stalled,
      { data, rubric, prompt: fileWith('p.txt', 'Be brief.') },
      env,
    );
    expect(text).toContain('The rerun failed: model_http_500');
  });

  it('says so when there is no such case', () =>
    expect(diagnosed('case_0')).rejects.toThrow('no record of a case case_0'));
});
