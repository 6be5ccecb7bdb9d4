import { diagnose } from '../diagnose';
import { MAX_TRACE_CHARACTERS } from './abridging';

const policy = Array.from({ length: 150 }, (_, i) => `Rule ${i}: a loan of kind ${i} is renewed once.`).join(
  '\n',
);

/** Each step's input holds the policy and all that was said before. */
function chat(steps, words, asInput = (messages): unknown => messages) {
  const messages = [{ role: 'system', content: policy }];
  return Array.from({ length: steps }, (_, i) => {
    messages.push({ role: 'user', content: `question-${i}-${'q'.repeat(words)}-end` });
    const span = {
      id: `step ${i}`,
      name: 'chat',
      kind: 'reason',
      parent_id: 'outside',
      input: asInput([...messages]),
      output: `answer-${i}`,
    };
    messages.push({ role: 'assistant', content: span.output });
    return span;
  });
}

async function consulted(nodes, criteria = []) {
  let material;
  const model = async (_, sent) => {
    material = sent;
    return JSON.stringify({ suspects: [], criteria });
  };
  const diagnosis = await diagnose({ trace: { nodes }, rubric: policy }, { model });
  expect(diagnosis.methods.slice(0, 3).map(({ status }) => status)).toEqual(['ran', 'ran', 'ran']);
  return { ...diagnosis, material, trace: JSON.parse(material).trace };
}

describe('what a stand-in model is sent', () => {
  it.each([
    ['a list', undefined],
    ['JSON text', (messages) => JSON.stringify(messages)],
    ['one prompt', (messages) => messages.map(({ role, content }) => `${role}: ${content}\n`).join('')],
  ])('holds each message once and whole, where the history is %s', async (_, asInput) => {
    const { material } = await consulted(chat(80, 300, asInput));
    for (let i = 0; i < 80; i++)
      expect(material.split(`question-${i}-${'q'.repeat(300)}-end`)).toHaveLength(2);
  });

  it('holds the policy once, as the rubric, and no parent outside the trace', async () => {
    const { material } = await consulted(chat(3, 10));
    expect(material.split('Rule 149')).toHaveLength(2);
    expect(material).not.toContain('outside');
  });

  it('is cut to the budget, with every span and the ends of its text', async () => {
    const nodes = chat(60, 10_000);
    const { trace } = await consulted(nodes);
    expect(JSON.stringify(trace).length).toBeLessThanOrEqual(MAX_TRACE_CHARACTERS);
    expect(trace.nodes.map(({ id, output }) => [id, output])).toEqual(
      nodes.map(({ id, output }) => [id, output]),
    );
    expect(trace.nodes.at(-1).input).toMatch(/question-59-q+⟦cut⟧q+-end/);
  });

  it('has the id of each of a thousand long spans', async () => {
    const nodes = Array.from({ length: 1000 }, (_, i) => ({
      id: `${i}`.padStart(16, '0'),
      name: 'n'.repeat(99),
      output: `${i}`.repeat(500),
    }));
    expect((await consulted(nodes)).trace.nodes.map(({ id }) => id)).toEqual(nodes.map(({ id }) => id));
  });
});

it('does not spread the blame over criteria that do not apply, or that no span failed', async () => {
  const others = [{ passed: null }, {}, { passed: true }, { passed: false, blame: [] }];
  const criteria = Array.from({ length: 120 }, (_, i) => ({ criterion: `Rule ${i}`, ...others[i % 4] }));
  const broken = { criterion: 'Renew once', passed: false, blame: [{ span: 'step 1', share: 100 }] };
  const { primary } = await consulted(chat(3, 10), [...criteria, broken]);
  expect(primary).toMatchObject({ spanId: 'step 1', confidence: 0.85 });
});
