import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diagnose } from './diagnose';
import { parseTrace } from './trace';

function diagnosed(name) {
  const text = readFileSync(join(__dirname, '../../../examples/diagnosis', name), 'utf8');
  return diagnose({ trace: parseTrace(JSON.parse(text)), rubric: 'A duplicate charge is refunded.' }, {});
}

it("names the planner's prompt in the reference case, with no runner", async () =>
  expect((await diagnosed('duplicate-charge.json')).primary.fix).toEqual({
    kind: 'prompt',
    promptId: 'planner-v1',
  }));

// Witness 0.1.0 wrote this file, with `from_otel_spans`.
it('reads a trace made from OpenTelemetry spans, whose parent is outside it', async () => {
  const { primary } = await diagnosed('from-otel.json');
  expect(primary).toMatchObject({ spanId: '00000000000000a2', fix: { promptId: 'host-v2' } });
});
