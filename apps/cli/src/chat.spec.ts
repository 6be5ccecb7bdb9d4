import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { anOrderRow, csvOf } from '@redress/testing';
import { SAMPLE, YESTERDAY, fileWith, newFolder, run, serve, start } from './built-command.suite';
import { chatCommand } from './chat';
import { runInProcess } from './in-process.suite';

describe('redress chat', () => {
  const data = newFolder();
  let server;
  const chatByEmail = (email) =>
    run(['chat', '--url', server.url, '--data', data, '--email', email], { input: 'where is my order\n' });

  beforeAll(async () => {
    await run(['import', fileWith(csvOf(anOrderRow())), '--data', data]);
    await run(['import', SAMPLE, '--data', data, '--assume-delivered', YESTERDAY]);
    server = await serve(data);
  });

  it('takes piped lines, and resumes a case where it was left', async () => {
    const first = await run(server.chatAs('zoe_1'), { input: 'the teapot arrived broken\n' });
    expect(first.stdout).toContain('I can refund 19.99 USD');
    const [, id] = /--case (\S+)/.exec(first.stdout);
    const { code, stdout } = await run([...server.chatAs('zoe_1'), '--case', id], { input: 'yes\n' });
    expect(code).toBe(0);
    expect(stdout).toMatch(/teapot arrived broken[^]*has been sent/);
  });

  it('shows a reply that arrives later, without its control characters', async () => {
    const chat = start(server.chatAs('newcomer'));
    chat.stdin.write('I want to talk to a person\n');
    await chat.printed(/Redress {2}/);
    const { items } = await server.call('/v1/cases?customerId=newcomer');
    await server.call(`/v1/cases/${items[0].id}/messages`, { text: 'Kim \u001b[2Jhere\u0007!' });
    await chat.printed(/Staff {2}Kim +\[2Jhere !/);
    chat.stdin.end();
    expect((await chat.ended).stdout).not.toContain('\u001b');
  });

  it('finds an imported customer by their address, with no warning', async () => {
    const { stdout, stderr } = await chatByEmail('Ana@example.com');
    expect([stdout, stderr]).toEqual([expect.stringContaining('#1'), '']);
  });

  it('warns of an address that no customer has, and still chats', async () => {
    const { code, stdout, stderr } = await chatByEmail('anna@example.com');
    expect(stderr).toContain('Warning: no imported customer has the address "anna@example.com"');
    expect([code, stdout]).toEqual([0, expect.stringContaining('Resume it with --case')]);
  });

  it('says so when the token is refused', async () => {
    const { code, stderr } = await run(['chat', '--url', server.url, '--token', 'wrong']);
    expect([code, stderr]).toEqual([1, expect.stringContaining('answered 401')]);
  });

  it("asks for the server's folder, and creates nothing", async () => {
    const other = newFolder();
    const chat = () =>
      runInProcess(chatCommand, ['--url', server.url, '--data', other, '--customer', 'zoe_1']);
    expect((await chat()).stderr).toMatch(/holds no secret.*--data/);
    expect(readdirSync(other)).toEqual([]);
    writeFileSync(join(other, 'jwt-secret'), 'x'.repeat(43));
    expect((await chat()).stderr).toMatch(/does not accept the secret.*--data/);
  });

  it('says so when the server is not there', async () => {
    const gone = await serve(newFolder());
    await gone.stop();
    const { code, stderr } = await run(gone.chatAs('zoe_1'));
    expect([code, stderr]).toEqual([1, expect.stringContaining(`No answer from ${gone.url}`)]);
  });
});
