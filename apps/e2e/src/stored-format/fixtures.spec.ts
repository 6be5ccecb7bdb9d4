// Every release must open what every earlier one stored. Never edit a released fixture to make this pass.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@redress/contracts';
import { Api, ok } from '../driver';
import { OpenDeployment } from './open-deployment';
import { typesMissingFrom } from './record';
import { restore } from './sql-dump';

const FIXTURES = join(__dirname, '../../fixtures');
const ERASED = ['cus_erased', 'cus_left'];
const versions = readdirSync(FIXTURES);
const read = (version: string, file: string) => readFileSync(join(FIXTURES, version, file), 'utf8');

it('has every type of event in some fixture', () => {
  const logs = versions.map((version) => read(version, 'events.sql')).join();
  const types = [...logs.matchAll(/,'([A-Z][A-Za-z]+)(?:\.v2)?'(?=,)/g)].map(([, type]) => type);
  expect(typesMissingFrom(types)).toEqual([]);
});

describe.each(versions)('a data folder of version %s', (version) => {
  const { at, answers } = JSON.parse(read(version, 'expected.json'));
  let deployment: OpenDeployment;

  beforeAll(async () => {
    deployment = new OpenDeployment({ REDRESS_GATEWAY: 'sandbox' });
    restore(join(FIXTURES, version), deployment.folder);
    deployment.skip(Date.parse(at) - Date.now());
    await deployment.start();
  });
  afterAll(() => deployment.destroy());

  async function expectRecordedAnswers() {
    const auditor = new Api(deployment.url, await deployment.tokenFor('auditor', 'ada'));
    // A later version may add fields.
    for (const [route, answer] of Object.entries(answers))
      expect({ route, answer: await ok(auditor.get(route)) }).toMatchObject({ route, answer });
  }

  it('holds events that all have the current shape once opened, and personal data that decrypts', async () => {
    for (const runtime of deployment.runtimes) {
      const { published, privateEvents } = runtime.log.catalog;
      for (const envelope of await deployment.eventsOf(runtime)) {
        const { type, data } = await runtime.log.open(envelope);
        expect(() => parse({ ...published, ...privateEvents }[type], data)).not.toThrow();
        const isReadable = 'personal' in envelope.data && !ERASED.includes(envelope.customerId);
        expect([envelope.id, data['personal'] !== undefined]).toEqual([envelope.id, isReadable]);
      }
    }
  });

  it('passes the audit', async () => expect(await deployment.findings()).toEqual([]));

  it("has read models that the command's own rebuild agrees with", async () => {
    const command = deployment.run(['replay', 'read-models', '--data', deployment.folder]);
    expect([await command.exitCode, command.stderr]).toEqual([0, '']);
  });

  it('gives the recorded answers', expectRecordedAnswers);

  it('folds every stream to rebuild its listings, and then gives the same answers', async () => {
    for (const { readModel, logger, storage } of deployment.runtimes) {
      const rows = storage.tables.selectFrom('listings').selectAll().orderBy('list').orderBy('sort');
      const before = await rows.orderBy('stream').orderBy('item').execute();
      const errors = jest.spyOn(logger, 'error');
      await readModel.rebuild();
      expect(errors).not.toHaveBeenCalled();
      expect(await rows.orderBy('stream').orderBy('item').execute()).toEqual(before);
    }
    await expectRecordedAnswers();
  });
});
