import { diagnose } from './diagnose';

const subject = {
  rubric: 'Say when the parcel comes.',
  trace: {
    nodes: [
      {
        id: 'track',
        name: 'track',
        kind: 'tool',
        input: 'Where is my parcel?',
        output: { delivery: 'Friday' },
      },
      {
        id: 'plan',
        name: 'plan',
        kind: 'reason',
        prompt_id: 'p1',
        output: 'The delivery is a customs seizure, so nothing is owed.',
      },
      { id: 'reply', name: 'reply', kind: 'reason', output: 'Sorry, a customs seizure holds it up.' },
    ],
  },
};

const scoring = (baseline, scores) => ({
  replay: (trace, replacement) => ({ ...trace, metadata: { replaced: replacement?.spanId } }),
  judge: ({ metadata }) => scores[metadata.replaced] ?? baseline,
});

const answering = (suspects, blame) => async (instructions) =>
  JSON.stringify(
    instructions.includes('suspects')
      ? { suspects }
      : { criteria: [{ criterion: 'Gives the day', passed: false, blame }] },
  );

const suspect = (span, confidence) => ({ span, confidence, fix: 'prompt', evidence: 'It made that up.' });

describe('a diagnosis', () => {
  it('answers from the trace alone, and names the methods that did not run', async () => {
    expect(await diagnose(subject)).toMatchObject({
      primary: { spanId: 'plan', fix: { kind: 'prompt', promptId: 'p1' } },
      contributing: [{ spanId: 'reply' }],
      methods: [
        { method: 'checks', status: 'ran' },
        { method: 'critic', status: 'skipped', cause: 'it needs a model' },
        { method: 'decomposition', status: 'skipped', cause: 'it needs a model' },
        { method: 'ablation', status: 'skipped', cause: 'it needs a runner' },
      ],
    });
  });

  it('grows more confident with each method that agrees, however weakly', async () => {
    const model = answering([suspect('plan', 20)], []);
    const both = answering(
      [suspect('plan', 20)],
      [
        { span: 'plan', share: 30 },
        { span: 'reply', share: 70 },
      ],
    );
    const [alone, two, three] = await Promise.all(
      [{}, { model }, { model: both }].map((means) => diagnose(subject, means)),
    );
    expect(two.primary.confidence).toBeGreaterThan(alone.primary.confidence);
    expect(three.primary.confidence).toBeGreaterThan(two.primary.confidence);
  });

  it('does not blame a span that helped', async () => {
    const { ablation, primary, contributing } = await diagnose(subject, {
      runner: scoring(0.5, { track: 0, plan: 1 }),
    });
    expect(ablation.changes).toEqual(
      expect.arrayContaining([
        { spanId: 'track', change: -0.5 },
        { spanId: 'plan', change: 0.5 },
      ]),
    );
    expect([primary, ...contributing].map(({ spanId }) => spanId)).toEqual(['plan', 'reply']);
  });

  it('clears a suspect that ablation shows to have helped', async () => {
    expect((await diagnose(subject, { runner: scoring(0.9, { plan: 0 }) })).primary).toBeUndefined();
  });

  it('blames the source of a fault, though mending its repetition scores better', async () => {
    const { primary } = await diagnose(subject, { runner: scoring(0, { reply: 1 }) });
    expect(primary.spanId).toBe('plan');
  });

  it.each([
    [
      'names an unknown span',
      answering([suspect('ghost', 90)], [{ span: 'ghost', share: 100 }]),
      'lacks: ghost',
    ],
    ['answers in prose', async () => 'The planner, I think.', 'not JSON'],
    ['answers in another shape', async () => '{"verdict": 1}', 'is required'],
    ['is down', () => Promise.reject(new Error('503')), '503'],
  ])('still answers when the model %s', async (_, model, cause) => {
    const { primary, methods } = await diagnose(subject, { model });
    const failed = { status: 'failed', cause: expect.stringContaining(cause) };
    expect(methods.slice(1, 3)).toMatchObject([failed, failed]);
    expect(primary.spanId).toBe('plan');
  });

  it('reports a judge that leaves the range, for one span or for all', async () => {
    const one = await diagnose(subject, { runner: scoring(0, { track: 7 }) });
    expect(one.ablation.untried).toEqual([
      { spanId: 'track', cause: 'the judge must return a number from 0 to 1' },
    ]);
    const all = await diagnose(subject, { runner: scoring(7, {}) });
    expect(all.methods.at(-1)).toMatchObject({ method: 'ablation', status: 'failed' });
  });
});
