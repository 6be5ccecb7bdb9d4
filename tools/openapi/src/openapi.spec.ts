import { readFileSync } from 'node:fs';
import { breakingApiChanges } from './breaking-api-changes';
import { openApiDocument } from './document';

const published = JSON.parse(readFileSync('docs/openapi.json', 'utf8'));

describe('the routes', () => {
  let current;
  beforeAll(async () => {
    current = JSON.parse(JSON.stringify(await openApiDocument()));
  });

  it('only add to what was published', () => expect(breakingApiChanges(published, current)).toEqual([]));

  it('are all published (if not, run `npm run openapi`)', () => expect(published).toEqual(current));

  it('refer to each named schema, and to no other', () => {
    const referred = JSON.stringify(current).matchAll(/"#\/components\/schemas\/(.*?)"/g);
    expect(new Set([...referred].map(([, name]) => name))).toEqual(
      new Set(Object.keys(current.components.schemas)),
    );
  });
});

describe('a change to the API', () => {
  function breaksOf(change) {
    const changed = JSON.parse(JSON.stringify(published));
    change({ paths: changed.paths, list: changed.paths['/v1/cases'].get, ...changed.components.schemas });
    return breakingApiChanges(published, changed);
  }
  const parameter = (required) => ({ name: 'since', in: 'query', required, schema: { type: 'string' } });

  it.each([
    ['a new path', ({ paths, list }) => (paths['/v1/new'] = { get: list })],
    ['a new method', ({ paths, list }) => (paths['/v1/cases'].delete = list)],
    ['a new optional parameter', ({ list }) => list.parameters.unshift(parameter(false))],
    ['a further role', ({ list }) => list['x-roles'].unshift('service')],
    ['a new optional field', ({ CaseView }) => (CaseView.properties.note = { type: 'string' })],
    ['another summary', ({ list }) => (list.summary = 'List')],
  ])('may be %s', (_, change) => expect(breaksOf(change)).toEqual([]));

  it.each([
    ['a removed method', ({ paths }) => delete paths['/v1/cases'].post, 'POST /v1/cases was removed'],
    ['a new required parameter', ({ list }) => list.parameters.push(parameter(true)), 'query since'],
    ['a removed parameter', ({ list }) => list.parameters.shift(), 'query cursor was removed'],
    ['a removed role', ({ list }) => list['x-roles'].shift(), 'customer was removed'],
    ['a removed status', ({ list }) => delete list.responses[200], '200 was removed'],
    ['a removed field', ({ CaseView }) => delete CaseView.properties.offer, 'offer was removed'],
    ['a new required field', ({ Claim }) => Claim.required.push('note'), 'Claim/required'],
    ['another schema', ({ CaseView }) => (CaseView.properties.offer.$ref += '2'), 'offer/$ref'],
  ])('may not be %s', (_, change, named) =>
    expect(breaksOf(change)).toEqual([expect.stringContaining(named)]),
  );
});
