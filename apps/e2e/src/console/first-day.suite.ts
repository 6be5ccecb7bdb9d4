import { join } from 'node:path';
import { until } from '@redress/testing';
import { EmbeddedDeployment } from '../driver';
import type { Visit } from './browser';

/** Steps 3 to 5 of docs/first-day.md, on an imported export, with only its commands and the browser. */
export function onTheFirstDay(visit: Visit): void {
  const { go, card, button, field, work, sees } = visit;

  describe('on the first day', () => {
    const trial = new EmbeddedDeployment({ REDRESS_JWT_SECRET: undefined });
    const redress = (...args: string[]) => trial.run([...args, '--data', trial.folder]);
    afterAll(() => trial.destroy());

    function complain(text: string) {
      const chat = redress('chat', '--url', trial.url, '--email', 'ana@example.com');
      chat.stdin.write(`${text}\n`);
      return chat;
    }

    async function publishMode(mode: string) {
      await go('Policy');
      await visit.page.getByRole('radio', { name: new RegExp(`^${mode}`) }).check();
      await button('Review and back-test').click();
      await field('Why are you changing it?').fill('A trial');
      await button(/^Publish version/).click();
      await sees(`${mode} mode.`);
      await go('Queue');
    }

    it('takes a Shopify export through a draft and a grant to a refund in the finance CSV', async () => {
      const file = join(__dirname, 'orders_export.csv');
      const today = new Date().toISOString().slice(0, 10);
      expect(await redress('import', file, '--sandbox-payments', '--assume-delivered', today).exitCode).toBe(
        0,
      );
      await trial.start();
      const link = redress('token', '--role', 'manager', '--sub', 'kim', '--link', trial.url);
      await link.exitCode;
      await visit.page.goto(link.stdout.trim());

      await publishMode('Shadow');
      complain('my order arrived broken').stdin.end();
      await work('Ana Núñez').click();
      await sees('Which order is it about', card('Ticket: Draft to check'));

      await publishMode('Review');
      const chat = complain('everything in order #1001 arrived broken');
      await work('Exception · #1001').click();
      await button('Grant 41.00 EUR').click();
      await until('the offer', () => chat.stdout.includes('I can refund 41.00 EUR'));
      chat.stdin.end('yes\n');
      await visit.page.getByRole('link', { name: 'Open the case' }).click();
      await sees('gateway accepted 41.00 EUR', card('Timeline'));
      expect(await visit.financeRowsOf('#1001')).toContainEqual(
        expect.stringMatching(/"41.00".*"manager:kim"/),
      );

      await go('Cases');
      await field('Email address').fill('bo@example.com');
      await button('Find').click();
      await sees('No case matches');
      await field('Email address').fill('Ana@example.com');
      await button('Find').click();
      await sees('order #1001 arrived broken');
    });
  });
}
