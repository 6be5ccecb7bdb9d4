import { PassThrough } from 'node:stream';
import { until } from '@redress/testing';
import { LogPipe } from './log-pipe';

it('drops lines past its bound, and says how many once the reader is back', async () => {
  const pipe = new PassThrough({ highWaterMark: 1 });
  const log = new LogPipe(pipe, 10);
  for (let i = 0; i < 100; i++) log.write(`"${i}"\n`);
  let read = '';
  pipe.on('data', (chunk) => (read += chunk));
  await until('the notice', () => read.includes('lost'));
  const lines = read.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject(['0', '1', '2', { lost: 97 }]);
});
