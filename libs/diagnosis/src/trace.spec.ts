import { parseTrace } from './trace';

describe('a Witness trace', () => {
  it('gets an id on every node, and takes null for absent', () => {
    expect(
      parseTrace({
        nodes: [
          { name: 'a', parent_id: null },
          { name: 'a', id: 'x' },
        ],
        ideal: null,
      }),
    ).toEqual({
      nodes: [
        { id: 'n0', name: 'a' },
        { id: 'x', name: 'a' },
      ],
    });
  });

  it("may have the total of tokens that Witness's library writes", () =>
    expect(parseTrace({ nodes: [{ name: 'a' }], ideal: null, metadata: {}, tokens: 0 }).nodes).toHaveLength(
      1,
    ));

  it('may have a parent outside it', () =>
    expect(parseTrace({ nodes: [{ name: 'a', parent_id: 'caller' }] }).nodes).toMatchObject([
      { parent_id: 'caller' },
    ]));

  it('reads a custom kind as other', () =>
    expect(
      parseTrace({ nodes: ['guardrail', 'tool'].map((kind) => ({ name: 'a', kind })) }).nodes,
    ).toMatchObject([{ kind: 'other' }, { kind: 'tool' }]));

  it.each([
    [[], 'the trace must be a JSON object'],
    [{ nodes: [] }, 'nodes must be a list of 1 to 1000 spans'],
    [{ nodes: Array(1001).fill({ name: 'a' }) }, 'nodes must be a list of 1 to 1000 spans'],
    [{ nodes: [{ name: 'a' }], score: 1 }, 'score is not a Witness field'],
    [{ nodes: [{ name: 'a', constructor: 1 }] }, 'nodes[0].constructor is not a Witness field'],
    [{ nodes: [{ id: 'a' }] }, 'nodes[0].name is required'],
    [{ nodes: [{ name: 'a', kind: 7 }] }, 'nodes[0].kind must be text'],
    [
      { nodes: [{ name: 'a', started_at: '2026-09-01' }] },
      'nodes[0].started_at must be a number of Unix seconds',
    ],
    [
      {
        nodes: [
          { name: 'a', id: 'x' },
          { name: 'b', id: 'x' },
        ],
      },
      'nodes[1].id repeats that of nodes[0]',
    ],
    [{ nodes: [{ name: 'a', id: 'x', parent_id: 'x' }] }, "nodes[0].parent_id must not be the node's own id"],
    [
      { nodes: [{ name: 'a', output: JSON.parse('['.repeat(99) + ']'.repeat(99)) }] },
      'nested at most 50 deep',
    ],
  ])('is refused with the cause (%#)', (input, message) => {
    expect(() => parseTrace(input)).toThrow(message);
  });
});
