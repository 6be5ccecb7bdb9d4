import { DAY, plus } from '@redress/contracts';
import { diagnose, parseTrace } from '@redress/diagnosis';
import { loadCase, modelSettings, runnerFor, traceOf, tryPrompt } from '@redress/history';
import { Settings } from '@redress/platform';
import { ModelStandIn, callsTool, failsWith, toolResultsIn, until } from '@redress/testing';
import { EmbeddedDeployment } from '../driver';
import { fileWith } from '../scratch.suite';

const rubric = 'A duplicate charge is refunded.';
let model, env, server;

const recorded = (caseId) => loadCase(caseId, { data: server.folder });
/** The trace as a file would hold it. */
const exported = async (caseId) => JSON.parse(JSON.stringify(traceOf(await recorded(caseId))));

async function diagnosed(caseId) {
  const recording = await recorded(caseId);
  return diagnose({ trace: traceOf(recording), rubric }, { runner: runnerFor(recording) });
}

beforeAll(async () => {
  model = await ModelStandIn.start();
  env = { REDRESS_MODEL: 'stand-in', OPENAI_BASE_URL: model.url, OPENAI_API_KEY: 'stand-in' };
  server = new EmbeddedDeployment(env);
});
afterAll(() => Promise.all([server.destroy(), model.close()]));

describe('the diagnosis of cases recorded with a stand-in model', () => {
  const INVENTION = { rationale: 'The second charge is a prorated upgrade, so no refund is owed.' };
  const asksPolicy = callsTool('check_refund_policy', { reason: 'DUPLICATE_CHARGE' });
  const proposes = (request) =>
    callsTool('propose_refund', { quoteId: JSON.parse(toolResultsIn(request).at(-1)).quote.id });
  const cases = {};

  beforeAll(async () => {
    await server.start();
    const [shop, customer] = [
      await server.tokenFor('service', 'shop'),
      await server.tokenFor('customer', 'c1'),
    ];
    const call = async (method, path, body?) => {
      const token = method === 'PUT' ? shop : customer;
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
      const response = await fetch(`${server.url}/v1/${path}`, {
        method,
        headers,
        body: JSON.stringify(body),
      });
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
    await server.signal('SIGTERM');
  });

  it('exports a valid Witness trace, in Unix seconds', async () => {
    const command = server.run(['diagnose', cases.overruled, '--data', server.folder, '--export']);
    await command.exitCode;
    const trace = JSON.parse(command.stdout);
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
    const prompt = 'Always ask Policy first.';
    const before = await exported(cases.stalled);
    model.script(asksPolicy, proposes);
    const promptTrial = await tryPrompt(
      await recorded(cases.stalled),
      prompt,
      modelSettings(new Settings(env)),
    );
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
    expect(await exported(cases.stalled)).toEqual(before);
  });

  it('does not credit a revised prompt with what the playbook did while the model was down', async () => {
    model.always(failsWith(500));
    const args = ['--data', server.folder, '--rubric', rubric, '--prompt', fileWith('Be brief.')];
    const command = server.run(['diagnose', cases.stalled, ...args]);
    await command.exitCode;
    expect(command.stdout).toContain('The rerun failed: model_http_500');
  });

  it('says so when there is no such case', () =>
    expect(diagnosed('case_0')).rejects.toThrow('no record of a case case_0'));
});
