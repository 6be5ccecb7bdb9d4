import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { SampleShop } from '@redress/api';
import { Command, PATIENCE_MS, until } from '@redress/testing';
import axe from 'axe-core';
import { chromium, type Browser, type Locator, type Page } from 'playwright-core';
import type { Role, Shop } from '../driver';
import { freePort } from '../driver/embedded-deployment';

/** The program in CHROMIUM_PATH, or else one on the PATH. */
export const CHROMIUM =
  process.env.CHROMIUM_PATH ??
  ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

/** The sample shop as `npm start` serves it, and one browser tab that each test starts signed out. */
export class Visit {
  link!: string;
  sample!: SampleShop;
  page!: Page;
  private server?: Command;
  private browser?: Browser;
  /** The shared page waits here while a test has one of its own. */
  private sharedPage?: Page;
  /** The demo makes its data folder in here. */
  private scratch!: string;
  private faults: string[] = [];

  constructor() {
    beforeAll(() => Promise.all([this.serve(), this.launch()]));
    afterEach(async () => {
      await (this.sharedPage ? this.returnToSharedPage() : this.resetPage());
      expect(this.faults.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      await Promise.all([this.browser?.close(), this.server?.signal('SIGTERM')]);
      rmSync(this.scratch, { recursive: true, force: true });
    });
  }

  private async serve() {
    this.scratch = mkdtempSync(join(tmpdir(), 'redress-console-'));
    const args = ['demo', 'dead-earbud', '--serve', '--port', await freePort()];
    const server = (this.server = new Command(args, { TMPDIR: this.scratch }));
    const printedLink = () => {
      if (server.hasEnded) throw new Error(`redress demo ended early:\n${server.stderr}`);
      return /(http\S+#token=(\S+))\s/.exec(server.stdout);
    };
    const [, link, token] = await until('the sign-in link', printedLink);
    this.link = link;
    this.sample = (await this.api(token, '/v1/operations/shop')).sample;
  }

  private async launch() {
    this.browser = await chromium.launch({
      executablePath: CHROMIUM,
      args: ['--disable-gpu', '--disable-quic'],
    });
    this.page = await this.newPage();
  }

  /** The page has a browser context to itself. */
  private async newPage(): Promise<Page> {
    const page = await this.browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', ({ message }) => this.faults.push(message));
    page.on('console', (line) => {
      if (line.text().includes('Content Security Policy')) this.faults.push(line.text());
    });
    return page;
  }

  private async resetPage() {
    await this.page.unrouteAll();
    await this.page.setViewportSize({ width: 1280, height: 800 });
    await this.page.evaluate('sessionStorage.clear()');
    await this.page.goto('about:blank');
  }

  private async returnToSharedPage() {
    await this.page.close();
    [this.page, this.sharedPage] = [this.sharedPage, undefined];
  }

  /** Gives the rest of the test a page whose clock can be put forward. It is a new one, since a clock cannot be uninstalled. */
  async installClock(): Promise<void> {
    this.sharedPage = this.page;
    this.page = await this.newPage();
    await this.page.clock.install();
  }

  /** Runs a command on the folder that is being served, and answers what it printed. */
  async redress(...args: string[]): Promise<string> {
    const [folder] = readdirSync(this.scratch).filter((name) => name.startsWith('redress-demo-'));
    const command = new Command([...args, '--data', join(this.scratch, folder)]);
    if ((await command.exitCode) !== 0) throw new Error(`redress ${args[0]} failed:\n${command.stderr}`);
    return command.stdout.trim();
  }

  async financeRowsOf(id: string): Promise<string[]> {
    await this.go('Overview');
    const [download] = await Promise.all([
      this.page.waitForEvent('download'),
      this.button('Download CSV').click(),
    ]);
    return readFileSync(await download.path(), 'utf8')
      .split('\n')
      .filter((row) => row.includes(id));
  }

  tokenOf(role: string): string {
    return this.sample.staff.filter((each) => each.role === role)[0].token;
  }

  async api(token: string, route: string, body?: object) {
    const response = await fetch(new URL(route, this.link), {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    return response.json();
  }

  async load(fragment = '') {
    await this.page.goto(new URL(`/console/${fragment}`, this.link).href);
  }

  async signInAs(role: string, section = 'Queue') {
    await this.load(`#token=${this.tokenOf(role)}`);
    await this.go(section);
  }

  /** Opens a page of another shop's console. */
  async openAs({ deployment }: Shop, role: Role, sub: string, page: string) {
    await this.page.goto('about:blank');
    await this.page.goto(`${deployment.url}/console/#token=${await deployment.tokenFor(role, sub)}`);
    await this.sees('Updating live');
    // The Queue opens its first item once it has loaded, which could overwrite the next address.
    await this.go('Cases');
    await this.page.goto(`${deployment.url}/console/#${page}`);
  }

  /** Checks the page with axe, and that none of it runs off the side, on a desktop and on a phone. */
  async isAccessible(name: string) {
    await this.page.getByRole('status', { name: 'Loading' }).first().waitFor({ state: 'hidden' });
    await this.page.evaluate(axe.source);
    for (const width of [360, 1280]) {
      await this.page.setViewportSize({ width, height: 800 });
      const { violations } = await this.page.evaluate<axe.AxeResults>('axe.run()');
      const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      const offTheSide = await this.page.evaluate(
        `[...document.querySelectorAll('main :is(td, a, button, input, select, p)')].filter((each) => each.getBoundingClientRect().right > ${width}).map((each) => each.outerHTML)`,
      );
      if (process.env.TEST_SCREENSHOTS)
        await this.page.screenshot({
          path: join(process.env.TEST_SCREENSHOTS, `${name}-${width}.png`),
          fullPage: true,
        });
      expect({ name, width, found, offTheSide }).toEqual({ name, width, found: [], offTheSide: [] });
    }
  }

  go = (section: string) => this.page.getByRole('navigation').getByRole('link', { name: section }).click();
  card = (name: string | RegExp) => this.page.getByRole('region', { name });
  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true });
  field = (label: string) => this.page.getByLabel(label).filter({ visible: true });
  work = (text: string) => this.card('Waiting').getByRole('link', { name: text });

  /** Waits for the text to be on screen. */
  sees = (text: string | RegExp, within: Page | Locator = this.page) =>
    within.getByText(text).filter({ visible: true }).first().waitFor();

  async tabTo(target: Locator) {
    await target.waitFor();
    for (let presses = 0; presses < 30; presses += 1) {
      await this.page.keyboard.press('Tab');
      if (await target.evaluate((element) => element.matches(':focus'))) return;
    }
    throw new Error(`The Tab key does not reach ${target}`);
  }
}
