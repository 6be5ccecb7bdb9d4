import { CLOSINGS, DOMAINS, INVENTIONS, OUTAGES, REJECTIONS } from './domains.suite';

export const FAULTS = ['prompt', 'retrieval', 'tool_schema', 'infrastructure'];

function dice(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return (((mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)) ^ mixed) >>> 0) / 2 ** 32;
  };
  return { pick: (list) => list[Math.floor(next() * list.length)], upTo: (max) => Math.floor(next() * max) };
}

/** A trace with one fault of that kind, or with none. Names, ids and shape are drawn before the fault is looked at. */
export function generate(seed, fault?) {
  const { pick, upTo } = dice(seed);
  const domain = pick(DOMAINS);
  const other = pick(DOMAINS.filter((each) => each !== domain));
  const [rootId, routerId, toolId, searchId, plannerId, writerId, retryId, auditId] = Array.from(
    { length: 8 },
    (_, i) => `${upTo(1e6).toString(36)}${i}`,
  );
  const names = {
    router: pick(['triage', 'dispatch', 'llm_1', 'first_pass']),
    search: pick(['kb', 'vector_store', 'handbook', 'context']),
    planner: pick(['decide', 'analyst', 'llm_2', 'think']),
    writer: pick(['compose', 'final', 'llm_3', 'voice']),
  };
  const [hasRoot, searchesFirst, retries, hasAudit, nestsTool, isFlagSet] = Array.from(
    { length: 6 },
    () => upTo(2) === 0,
  );
  const ask = pick(domain.asks);
  const reference = `R${1000 + upTo(9000)}`;
  const amount = 20 + upTo(400);
  const wrap = pick([
    (hits) => hits,
    (hits) => ({ documents: hits.map((text) => ({ text })), total: hits.length }),
    (hits) => hits.join('\n'),
  ]);
  const asPlan = pick([
    (text) => text,
    (text) => ({ conclusion: text }),
    (text) => ({ steps: ['reply'], notes: [text] }),
  ]);
  const closing = pick(CLOSINGS);
  const tools = DOMAINS.map(({ tool: [name, description] }) => ({ name, description }));

  const [flagKey, noun, adjective] = domain.flag;
  const call = {
    name: domain.tool[0],
    kind: 'tool',
    input: { reference },
    ...(nestsTool && { parent_id: routerId }),
  };
  const error = { infrastructure: pick(OUTAGES), tool_schema: pick(REJECTIONS) }[fault];
  const answer = error
    ? pick([
        { error },
        { output: { error: { message: error } } },
        { output: { isError: true, content: error } },
      ])
    : { output: { reference, [domain.figure]: amount, [flagKey]: isFlagSet } };
  const lookup = [
    ...(retries ? [{ ...call, id: retryId, error: pick(OUTAGES) }] : []),
    { ...call, id: toolId, ...answer },
  ];
  // Two failed tries of one call would be two faults.
  if (error && retries) lookup.shift();
  const hits = fault === 'retrieval' ? pick([[], other.passages]) : domain.passages;
  const search = {
    id: searchId,
    name: names.search,
    kind: 'retrieve',
    input: pick([domain.query, { query: domain.query, k: 3 }]),
    output: wrap(hits),
  };

  const stated = (isSo) => `The ${noun} is ${isSo ? '' : 'not '}${adjective}.`;
  const sound = pick([
    `${stated(isFlagSet)} The ${domain.figure} is ${amount}.`,
    `Record ${reference} shows ${amount}. ${hits[0] ?? 'No guidance came back.'}`,
    `We can answer now, because the ${noun} data gives ${domain.figure} ${amount}.`,
  ]);
  const unsound = pick([
    pick(INVENTIONS)(pick(domain.causes)),
    pick(INVENTIONS)(pick(domain.causes)),
    `The ${domain.figure} comes to ${amount + 13 + upTo(90)}.`,
    stated(!isFlagSet),
  ]);
  const slips = fault === 'prompt' && pick(['planner', 'planner', 'writer']);
  const plan = error
    ? pick(['The lookup gave nothing usable. Apologise.', 'I could not read the record.'])
    : slips === 'planner'
      ? unsound
      : sound;
  const reply = `${pick(['Hello!', 'Hi there.', 'Thanks for asking.'])} ${slips === 'writer' ? unsound : plan} ${closing}`;

  const reasoning = (role, id, output, input?) => ({
    id,
    name: names[role],
    kind: 'reason',
    prompt_id: `p_${id}`,
    input,
    output,
  });
  const spans = [
    reasoning('router', routerId, pick([{ call: call.name }, `Calling ${call.name} next.`]), {
      message: ask,
      reference,
      tools,
    }),
    ...(searchesFirst ? [search, ...lookup] : [...lookup, search]),
    reasoning('planner', plannerId, asPlan(plan)),
    reasoning('writer', writerId, reply, pick([undefined, { plan }])),
    ...(hasAudit ? [{ id: auditId, name: 'store_transcript', kind: 'other', output: { saved: true } }] : []),
  ];
  const root = { id: rootId, name: 'assistant', kind: 'agent', input: ask, output: reply };
  const nodes = hasRoot ? [root, ...spans.map((span) => ({ parent_id: rootId, ...span }))] : spans;
  const culprit = {
    prompt: slips === 'writer' ? writerId : plannerId,
    retrieval: searchId,
    tool_schema: toolId,
    infrastructure: toolId,
  }[fault];
  return { trace: { nodes }, culprit };
}
