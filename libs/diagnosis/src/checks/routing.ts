import type { Suspicion } from '../suspicion';
import { isRecord, type Trace } from '../trace';
import { sharedBy, stemsIn, textIn, valuesIn } from './content';

/** What every tool does, which tells none from another. */
const VERBS = stemsIn('check fetch find give list look read return search show');

/** Each tool's name and description, from any `tools` list in metadata or in a span's input. */
function toolsOnOffer({ nodes, metadata }: Trace): Map<string, string> {
  const listed = [metadata, ...nodes.flatMap((span) => [span.input, span.metadata])].flatMap(
    (holder): unknown[] => (isRecord(holder) && Array.isArray(holder.tools) ? holder.tools : []),
  );
  return new Map(
    listed.flatMap((entry): [string, string][] => {
      if (typeof entry === 'string') return [[entry, entry]];
      const tool = isRecord(entry) && isRecord(entry.function) ? entry.function : entry;
      return isRecord(tool) && typeof tool.name === 'string'
        ? [[tool.name, valuesIn([tool.name, tool.description])]]
        : [];
    }),
  );
}

/** The tool that fits the request best was never called, and one that does not fit it was. Blames whoever chose. */
export function wrongTool(trace: Trace, request: string): Suspicion | undefined {
  const { nodes } = trace;
  const offered = toolsOnOffer(trace);
  const asked = new Set([...stemsIn(request)].filter((stem) => !VERBS.has(stem)));
  const fitOf = (name: string): number => sharedBy(asked, stemsIn(offered.get(name) ?? name));
  const [best] = [...offered.keys()].sort((a, b) => fitOf(b) - fitOf(a));
  const calls = nodes.filter(({ name }) => offered.has(name));
  const wrong = calls.at(-1);
  if (best === undefined || !wrong || fitOf(best) === 0) return undefined;
  if (calls.some(({ name }) => fitOf(name) * 2 > fitOf(best))) return undefined;
  const chooser = nodes
    .slice(0, nodes.indexOf(wrong))
    .findLast(({ kind, output }) => kind === 'reason' && textIn(output).includes(wrong.name));
  return {
    spanId: (chooser ?? wrong).id,
    weight: 0.65,
    fix: 'routing',
    evidence: `The request went to ${wrong.name}, though ${best} fits its words better and was never called`,
  };
}
