import { sessionStream } from '../sessions/session-stream';
import { startTurn } from '../sessions/turns';
import { takeOutsideStep, takeOverIfLate } from './outside-turn';

const [NOW, DEADLINE] = ['2026-01-01T00:00:00.000Z', '2026-01-01T00:02:00.000Z'];
const direction = { source: 'kyno', key: 'support', version: 4, lastKnown: true };
const step = { turn: 1, call: { id: 'call_1', tool: 'list_orders', arguments: '{}' }, direction };

function inTurn(turn) {
  const empty = sessionStream.initial('k');
  const [started] = startTurn(
    empty,
    'c1',
    { caseId: 'k', turn, personal: { text: 'it is broken' } },
    DEADLINE,
  );
  return sessionStream.evolve(empty, { ...started, time: NOW, actor: '' });
}

it("records an outside agent's step with the direction that it ran under", () => {
  expect(takeOutsideStep(inTurn(1), step, NOW)).toMatchObject([
    { type: 'StepTaken', data: { planner: 'outside', direction } },
  ]);
});

it('takes no step from the deadline on, even if the playbook has not yet answered', () => {
  expect(takeOutsideStep(inTurn(1), step, DEADLINE)).toEqual([]);
});

it('records that the playbook took over once the wait has run out, and no sooner', () => {
  expect(takeOverIfLate(inTurn(1), NOW)).toEqual([]);
  expect(takeOverIfLate(inTurn(1), DEADLINE)).toEqual([
    { type: 'PlaybookTookOver', data: { caseId: 'k', turn: 1, cause: 'out_of_time' } },
  ]);
});

it('drops a step that was overtaken by a new message', () => {
  expect(takeOutsideStep(inTurn(2), step, NOW)).toEqual([]);
});
