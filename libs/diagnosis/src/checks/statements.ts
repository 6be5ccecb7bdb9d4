import type { Finding } from '../suspicion';
import type { Span, Trace } from '../trace';
import { mayWrite } from './calls';
import { Knowledge, statementOf, type Claim } from './claims';
import { valuesIn } from './content';
import { userWordsIn } from './conversation';
import { errorOf } from './failures';

const REPEAT_WEIGHT = 0.3;

/** Each model step's worst claim, or else that it repeats the false claim of an earlier one. */
export function faultyStatements(spans: readonly Span[], { nodes, metadata }: Trace): Finding[] {
  const knowledge = new Knowledge();
  knowledge.hear([nodes[0]?.input, metadata?.tools]);
  const made: { by: Span; claim: Claim }[] = [];
  const found: Finding[] = [];
  for (const span of spans) {
    const { id: spanId, kind, input, output, prompt_id } = span;
    if (mayWrite(span) || userWordsIn(span) !== undefined) knowledge.forgetFields();
    knowledge.hear([span.name, input, errorOf(span)]);
    if (kind === 'reason' || kind === 'agent' || prompt_id) {
      const said = statementOf(valuesIn(output));
      const source = made.find(({ claim }) => claim.isRepeatedIn(said))?.by;
      const claims = knowledge.faultsIn(output);
      const [claim] = claims;
      if (claim?.weight) made.push(...claims.map((each) => ({ by: span, claim: each })));
      if (source) {
        const evidence = `It repeats what ${source.name} (${source.id}) said`;
        found.push({ spanId, weight: REPEAT_WEIGHT, follows: source.id, evidence });
      } else if (claim) {
        const { weight, evidence } = claim;
        found.push(weight ? { spanId, weight, fix: 'prompt', evidence } : { spanId, reason: evidence });
      }
    } else knowledge.observe(span);
    knowledge.hear(output);
  }
  return found;
}
