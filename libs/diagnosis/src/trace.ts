import { InvalidInput, type FieldError } from '@redress/contracts';
import { isObject } from 'class-validator';

export const MAX_TRACE_BYTES = 50_000_000;
const MAX_SPANS = 1000;
const MAX_DEPTH = 50;
const KINDS = ['reason', 'tool', 'retrieve', 'agent', 'other'] as const;

/** A node of a Witness trace. Times are Unix seconds. */
export interface Span {
  id: string;
  name: string;
  /** The parent may name a span outside the trace, as when another service began the run. */
  parent_id?: string;
  kind?: (typeof KINDS)[number];
  input?: unknown;
  output?: unknown;
  prompt_id?: string;
  step?: number;
  optimize?: boolean;
  tokens?: number;
  started_at?: number;
  ended_at?: number;
  error?: string;
  metadata?: Record<string, unknown>;
}

export interface Trace {
  /** The spans in execution order. */
  nodes: Span[];
  ideal?: string;
  metadata?: Record<string, unknown>;
}

export const isRecord = (value: unknown): value is Record<string, unknown> => isObject(value);

type Rule = [expected: string, holds: (value: unknown) => boolean];

const TEXT: Rule = ['text', (value) => typeof value === 'string'];
const WHOLE: Rule = ['a whole number', Number.isInteger];
const SECONDS: Rule = ['a number of Unix seconds', Number.isFinite];
const OBJECT: Rule = ['an object', isRecord];
const ANYTHING: Rule = ['', () => true];

const TRACE_RULES = new Map(
  Object.entries({ nodes: ANYTHING, ideal: TEXT, metadata: OBJECT, tokens: WHOLE }),
);
const SPAN_RULES = new Map(
  Object.entries<Rule>({
    id: TEXT,
    name: TEXT,
    parent_id: TEXT,
    kind: TEXT,
    input: ANYTHING,
    output: ANYTHING,
    prompt_id: TEXT,
    step: WHOLE,
    optimize: ['true or false', (value) => typeof value === 'boolean'],
    tokens: WHOLE,
    started_at: SECONDS,
    ended_at: SECONDS,
    error: TEXT,
    metadata: OBJECT,
  }),
);

const invalid = (field: string, message: string): InvalidInput => new InvalidInput([{ field, message }]);

/**
 * `null` counts as absent, a custom kind as `other`, and a node without an id gets its place: `n0`, `n1`.
 * Throws `InvalidInput`.
 */
export function parseTrace(input: unknown): Trace {
  if (!isRecord(input)) throw invalid('the trace', 'must be a JSON object');
  const { nodes, ideal, metadata } = input;
  if (!Array.isArray(nodes) || nodes.length === 0 || nodes.length > MAX_SPANS)
    throw invalid('nodes', `must be a list of 1 to ${MAX_SPANS} spans`);
  if (isDeeperThan(MAX_DEPTH, input)) throw invalid('the trace', `must be nested at most ${MAX_DEPTH} deep`);
  const errors = [...errorsIn(input, TRACE_RULES, ''), ...nodes.flatMap(spanErrors)];
  if (errors.length > 0) throw new InvalidInput(errors);

  const spans = nodes.filter(isRecord).map((node, i): Span => {
    const stated = Object.entries(node).filter(([, value]) => value !== null && value !== undefined);
    return {
      name: '',
      ...Object.fromEntries(stated),
      ...(typeof node.kind === 'string' && { kind: KINDS.find((kind) => kind === node.kind) ?? 'other' }),
      id: typeof node.id === 'string' && node.id ? node.id : `n${i}`,
    };
  });
  const ids = spans.map(({ id }) => id);
  spans.forEach(({ id, parent_id }, i) => {
    if (ids.indexOf(id) !== i) throw invalid(`nodes[${i}].id`, `repeats that of nodes[${ids.indexOf(id)}]`);
    if (parent_id === id) throw invalid(`nodes[${i}].parent_id`, "must not be the node's own id");
  });
  return {
    nodes: spans,
    ...(typeof ideal === 'string' && { ideal }),
    ...(isRecord(metadata) && { metadata }),
  };
}

function spanErrors(node: unknown, i: number): FieldError[] {
  if (!isRecord(node)) return [{ field: `nodes[${i}]`, message: 'must be an object' }];
  const unnamed = node.name ? [] : [{ field: `nodes[${i}].name`, message: 'is required' }];
  return [...unnamed, ...errorsIn(node, SPAN_RULES, `nodes[${i}].`)];
}

function errorsIn(record: object, rules: ReadonlyMap<string, Rule>, path: string): FieldError[] {
  return Object.entries(record).flatMap(([key, value]) => {
    const rule = rules.get(key);
    if (!rule) return [{ field: path + key, message: 'is not a Witness field (put it in metadata)' }];
    const [expected, holds] = rule;
    return value === null || value === undefined || holds(value)
      ? []
      : [{ field: path + key, message: `must be ${expected}` }];
  });
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((each) => isDeeperThan(depth - 1, each));
}

/** OpenTelemetry's attributes hold no objects, so its traces carry messages, arguments and results as JSON text. */
export const withJsonDecoded = (trace: Trace): Trace => ({
  ...trace,
  nodes: trace.nodes.map((span) => ({ ...span, input: decoded(span.input), output: decoded(span.output) })),
});

function decoded(value: unknown, depth = MAX_DEPTH): unknown {
  if (Array.isArray(value)) return value.map((each) => decoded(each, depth - 1));
  if (isRecord(value))
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, decoded(each, depth - 1)]));
  if (typeof value !== 'string' || depth <= 0 || !/^\s*[[{]/.test(value)) return value;
  try {
    const parsed: unknown = JSON.parse(value);
    return isDeeperThan(depth, parsed) ? value : decoded(parsed, depth);
  } catch {
    return value;
  }
}
