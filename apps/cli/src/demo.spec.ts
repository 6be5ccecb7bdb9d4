import { readdirSync } from 'node:fs';
import { newFolder, run, start } from './built-command.suite';

describe('redress demo', () => {
  it('plays the stories with their events, whatever the environment says, and leaves nothing behind', async () => {
    // Either setting stops a start that reads it, since neither comes with its key.
    const env = { TMPDIR: newFolder(), REDRESS_GATEWAY: 'stripe', REDRESS_MODEL: 'any' };
    const { code, stdout } = await run(['demo'], { env });
    expect(code).toBe(0);
    expect(stdout).toMatch(/refund my order[^]*86\.40 USD[^]*yes please[^]*re_sandbox_/);
    expect(stdout).toMatch(
      /QuoteIssued[^]*ConsentGiven[^]*RefundAuthorized[^]*RefundAccepted[^]*RefundApplied/,
    );
    expect(stdout).toMatch(/ReturnReceived → ShopActionRequested → ShopActionEnded/);
    expect(stdout).toMatch(/RefundFailed[^]*TicketOpened/);
    expect(stdout).toMatch(/ExceptionDecided → ConsentGiven → RefundAuthorized → RefundAccepted/);
    expect(stdout.match(/The events behind it/g)).toHaveLength(1);
    expect(readdirSync(env.TMPDIR)).toEqual([]);
  });

  it('plays every variation to its expected end, with all its events', async () => {
    const { code, stdout, stderr } = await run(['demo', '--all']);
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(stdout.match(/The events behind it/g)).toHaveLength(stdout.match(/^── /gm).length);
    expect(stdout).toContain('DecisionBlocked');
  });

  it('plays one story by name, and lists the names when it has no such story', async () => {
    const { stdout } = await run(['demo', 'duplicate-charge']);
    expect(stdout.match(/^── .*/gm)).toEqual([expect.stringContaining('duplicate-charge')]);
    expect(await run(['demo', 'nonsense'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('late-again'),
    });
  });

  it('stays serving, and prints a chat command that works as it stands', async () => {
    const env = { TMPDIR: newFolder() };
    const demo = start(['demo', 'dead-earbud', '--serve', '--port', '0'], env);
    const [, args] = await demo.printed(/node dist.cli.main\.js (chat .*)\n/);
    const chat = await run(args.split(' '), { input: 'the lamp is broken\nyes\n' });
    expect(chat.stdout).toContain('has been sent');
    expect((await demo.stop()).code).toBe(0);
    expect(readdirSync(env.TMPDIR)).toEqual([]);
  });
});
