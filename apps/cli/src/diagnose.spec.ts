import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ModelStandIn, failsWith, says } from '@redress/testing';
import { ROOT, newFolder, run } from './built-command.suite';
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

  it('asks for a model where nothing is proved, and lists the steps worth reading', async () => {
    const nodes = [{ id: 'w', name: 'close_ticket', kind: 'tool', input: 'T-1', output: 'closed' }];
    const text = await runDiagnose(fileWith('t.json', JSON.stringify({ nodes })), { data, rubric }, {});
    expect(text).toMatch(/A model is needed.*Steps worth reading\n {2}close_ticket \(w\): It made a change/s);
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
      cause: expect.stringContaining('The model is unavailable'),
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
    [fileWith('t.json', ' '.repeat(50_000_001)), {}, 'larger than 50000000 bytes'],
    [REFERENCE, { rubric: 'rubrik.txt' }, 'Cannot read rubrik.txt'],
    [REFERENCE, { rubric: undefined }, '--rubric'],
    [REFERENCE, { prompt: 'p.txt' }, 'need a case id'],
  ])('refuses bad input with its cause (%#)', (target, options, message) =>
    expect(diagnosed(target, options)).rejects.toThrow(message),
  );
});
