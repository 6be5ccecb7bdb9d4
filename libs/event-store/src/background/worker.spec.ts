import { DAY, HOUR, MINUTE, plus } from '@redress/contracts';
import { until } from '@redress/testing';
import { NotYet, PermanentFailure, SteadyClock, Worker, isPermanent } from '..';
import { SteadyClock } from '../clock';
import { noted, useNotes, type Noted, type Notes } from '../notes.suite';

const world = useNotes();
const kim = { actor: 'manager:kim' };

it('leaves a stream that is not ready alone until its time, with no event and no warning', async () => {
  const { runtime, streams } = await world.open();
  const tried: string[] = [];
  const warn = jest.fn();
  new (class extends Worker<Notes, Noted> {
    protected readonly logger = Object.assign(runtime.logger.child({}), { warn });
    protected async work({ id }: Notes) {
      tried.push(id);
      return id === 'waiting' ? new NotYet(MINUTE) : streams.proceed(id, noted());
    }
  })(runtime, streams);
  await streams.decide('waiting', kim, noted({ due: world.now }));
  await runtime.start();
  await until('the first look', () => tried.length);
  await streams.decide('other', kim, noted({ due: world.now }));
  await until('the other stream', () => tried.includes('other'));
  expect(tried).toEqual(['waiting', 'other']);

  world.now = plus(world.now, MINUTE);
  await until('the second look', () => tried.length === 3);
  expect((await streams.load('waiting')).notes).toHaveLength(1);
  expect(warn).not.toHaveBeenCalled();
});

it('works through more than it has room for, once each', async () => {
  const { runtime, streams } = await world.open();
  const tried: string[] = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  new (class extends Worker<Notes, Noted> {
    protected async work({ id }: Notes) {
      tried.push(id);
      await released;
      await streams.proceed(id, noted());
    }
  })(runtime, streams);
  await runtime.start();
  const ids = Array.from({ length: 200 }, (_, n) => `n${n}`);
  await Promise.all(ids.map((id) => streams.decide(id, kim, noted({ due: world.now }))));
  await until('it to be full', () => tried.length === 64);
  release();
  await until('the rest', () => tried.length >= ids.length);
  expect(tried.toSorted()).toEqual(ids.toSorted());
});

it.each([HOUR, 400 * DAY])(
  'does what was waiting when the process starts on a clock %i ms behind',
  async (lead) => {
    world.now = plus(new Date().toISOString(), lead);
    const earlier = await world.open();
    await earlier.streams.decide('a', kim, noted({ due: plus(world.now, 200) }));
    await earlier.runtime.start();
    await world.closeAll();
    const { runtime, streams } = await world.open(undefined, new SteadyClock());
    new (class extends Worker<Notes, Noted> {
      protected work = ({ id }: Notes) => streams.proceed(id, noted());
    })(runtime, streams);
    await runtime.start();
    await until('the work', async () => (await streams.load('a')).notes.length === 2);
  },
);

it('keeps a time that was given up for the streams that were written under it, and for no others', async () => {
  const machine = world.now;
  let abandoned;
  const { runtime, streams } = await world.open(undefined, {
    now: () => world.now,
    abandoned: () => abandoned,
  });
  const tried = [];
  new (class extends Worker<Notes, Noted> {
    protected work({ id }: Notes, now: string) {
      tried.push([id, now]);
      return streams.proceed(id, noted());
    }
  })(runtime, streams);
  world.now = plus(machine, 50);
  await streams.decide('before', kim, noted({ due: plus(machine, 2 * DAY) }));
  world.now = plus(machine, 10 * DAY);
  await streams.decide('soon', kim, noted({ due: plus(world.now, MINUTE) }));
  await streams.decide('later', kim, noted({ due: plus(world.now, HOUR) }));
  [world.now, abandoned] = [machine, plus(world.now, MINUTE)];
  await runtime.start();
  await until('the work', async () => (await streams.load('soon')).notes.length === 2);
  expect(tried).toEqual([['soon', abandoned]]);
  expect(streams.timeOf('soon')).toBe(machine);

  abandoned = plus(abandoned, HOUR);
  await until('the later work', () => tried.length === 2);
  expect(tried[1]).toEqual(['later', abandoned]);
});

it('meets a deadline of a time that was given up, however often the service has restarted since', async () => {
  const machine = Date.now();
  const setMachine = (ms) => jest.spyOn(Date, 'now').mockReturnValue(machine + ms);
  async function restart() {
    await world.closeAll();
    const opened = await world.open(undefined, new SteadyClock());
    new (class extends Worker<Notes, Noted> {
      protected work({ id }: Notes) {
        return opened.streams.proceed(id, noted());
      }
    })(opened.runtime, opened.streams);
    await opened.runtime.start();
    return opened.streams;
  }
  setMachine(10 * DAY);
  await (await restart()).decide('ahead', kim, (_, now) => noted({ due: plus(now, HOUR) })());
  setMachine(0);
  await (await restart()).decide('newest', kim, noted());
  setMachine(HOUR + MINUTE);
  const streams = await restart();
  await until('the work', async () => (await streams.load('ahead')).notes.length === 2);
  expect((await streams.load('newest')).notes).toHaveLength(1);
  jest.restoreAllMocks();
});

describe('work that fails', () => {
  afterEach(() => jest.restoreAllMocks());

  /** Every stream but those named "good" gets `fail`. */
  async function failingWith(fail: () => Promise<unknown>) {
    const { runtime, streams } = await world.open();
    const tried: string[] = [];
    const [error, warn] = [jest.fn(), jest.fn()];
    new (class extends Worker<Notes, Noted> {
      protected readonly logger = Object.assign(runtime.logger.child({}), { error, warn });
      protected work({ id }: Notes) {
        tried.push(id);
        return id.startsWith('good') ? streams.proceed(id, noted()) : fail();
      }
    })(runtime, streams);
    await runtime.start();
    const fallsDue = (id: string, due = world.now) => streams.decide(id, kim, noted({ due }));
    return { runtime, streams, tried, error, warn, fallsDue };
  }

  function minutesPass(minutes: number) {
    const now = performance.now() + minutes * MINUTE;
    jest.spyOn(performance, 'now').mockReturnValue(now);
  }

  const tooLarge = () => Promise.reject(new PermanentFailure('too large'));

  it('for good is tried ever more seldom, and in the end only when its stream changes', async () => {
    const { runtime, tried, error, fallsDue } = await failingWith(tooLarge);
    const waits = () => error.mock.calls.map(([{ retryInMs }]) => retryInMs && retryInMs / MINUTE);
    await fallsDue('bad');
    for (let tries = 1; tries <= 12; tries++) {
      await until('the try', () => waits().length === tries);
      world.now = plus(world.now, waits().at(-1) * MINUTE);
    }
    await until('the last try', () => waits().length === 13);
    expect(waits()).toEqual([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, undefined]);

    await fallsDue('good', plus(world.now, 30 * DAY));
    world.now = plus(world.now, 30 * DAY);
    await until('a later poll', () => tried.includes('good'));
    expect([waits().length, runtime.streamsSetAside]).toEqual([13, 1]);
    runtime.check();

    await fallsDue('bad');
    await until('a fresh start', () => waits()[13] === 1);
  });

  it('is tried again when the clock is set back during its pause', async () => {
    const { tried, warn, fallsDue } = await failingWith(() => Promise.reject(new Error('down')));
    await fallsDue('bad', plus(world.now, -2 * DAY));
    await until('the pause', () => warn.mock.calls.length);
    world.now = plus(world.now, -25 * HOUR);
    await until('the second try', () => tried.length === 2);
  });

  it('for good is done once its cause is mended elsewhere', async () => {
    let answer: () => Promise<unknown> = tooLarge;
    const { runtime, streams, fallsDue } = await failingWith(() => answer());
    await fallsDue('bad');
    await until('it to be set aside', () => runtime.streamsSetAside === 1);
    answer = () => streams.proceed('bad', noted());
    world.now = plus(world.now, MINUTE);
    await until('the work', async () => (await streams.load('bad')).notes.length === 2);
    await until('it to be counted no more', () => runtime.streamsSetAside === 0);
  });

  it('for good is counted no more once another replica has done it', async () => {
    const { runtime, fallsDue } = await failingWith(tooLarge);
    await fallsDue('bad');
    await until('it to be set aside', () => runtime.streamsSetAside === 1);
    await (await world.open()).streams.decide('bad', kim, noted());
    await until('it to be counted no more', () => runtime.streamsSetAside === 0);
  });

  it('on a dropped fetch is tried again, and leaves the service ready', async () => {
    const dropped = new TypeError('fetch failed', { cause: new Error('other side closed') });
    expect(isPermanent(dropped)).toBe(false);
    const { runtime, warn, fallsDue } = await failingWith(() => Promise.reject(dropped));
    for (const id of ['a', 'b', 'c']) await fallsDue(id);
    await until('the failures', () => warn.mock.calls.length === 3);
    world.now = plus(world.now, MINUTE);
    await until('the retries', () => warn.mock.calls.length === 6);
    minutesPass(60);
    runtime.check();
  });

  it('on a bug fails readiness only if several customers meet it and nothing succeeds', async () => {
    const { runtime, warn, fallsDue } = await failingWith(() => Promise.reject(new TypeError('a bug')));
    await fallsDue('a');
    await until('the failure', () => warn.mock.calls.length === 1);
    minutesPass(4);
    runtime.check();
    for (const id of ['b', 'c']) await fallsDue(id);
    await until('the failures', () => warn.mock.calls.length === 3);
    minutesPass(4);
    expect(() => runtime.check()).toThrow(
      'notes worker is stuck: all its work has failed for 3 minutes, with TypeError',
    );
    await fallsDue('good');
    await until('it to be ready', () =>
      Promise.resolve()
        .then(() => runtime.check())
        .then(
          () => true,
          () => false,
        ),
    );
  });

  it('on a bug is set aside after some minutes', async () => {
    const { runtime, warn, error, fallsDue } = await failingWith(() =>
      Promise.reject(new TypeError('a bug')),
    );
    warn.mockImplementation(() => {
      world.now = plus(world.now, MINUTE);
      void fallsDue('bad');
    });
    await fallsDue('bad');
    await until('it to be set aside', () => runtime.streamsSetAside === 1);
    expect([warn.mock.calls.length, error.mock.calls[0][0].retryInMs]).toEqual([24, MINUTE]);
  });

  it('to end fails readiness', async () => {
    let end;
    const { runtime, tried, fallsDue } = await failingWith(() => new Promise((resolve) => (end = resolve)));
    await fallsDue('a');
    await until('the attempt', () => tried.length);
    runtime.check();
    minutesPass(7);
    expect(() => runtime.check()).toThrow('an attempt has not ended in 6 minutes');
    end(new NotYet(MINUTE));
  });
});
