import { DEFAULT_TEMPLATES } from './defaults';
import { readOverrides } from './overrides';
import { phrase, render } from './phrase';
import { defaultTemplatesFile } from './templates.config';

describe('rendering', () => {
  it.each(['{amount}', '{order}', "$& $' $1"])('leaves a product named %s as it is', (items) =>
    expect(
      render(DEFAULT_TEMPLATES, [phrase('offer_items', { items, amount: '1.00 USD', order: 'o1' })]).text,
    ).toBe(`I can refund 1.00 USD to your original payment method for ${items} (order o1).`),
  );

  it("names the templates that it used, and does not fill the model's words", () => {
    const purchase = phrase('purchase_with_order', { order: 'o1' });
    const templates = { ...DEFAULT_TEMPLATES, denial_nothing_paid: 'Nothing for {purchase}.' };
    expect(render(templates, ['About {purchase}:', phrase('denial_nothing_paid', { purchase })])).toEqual({
      text: 'About {purchase}: Nothing for order o1.',
      templates: ['denial_nothing_paid', 'purchase_with_order'],
    });
  });
});

describe("a shop's file", () => {
  it('may be the defaults as they are shown', () =>
    expect(readOverrides(defaultTemplatesFile())).toEqual({ overrides: DEFAULT_TEMPLATES, mistakes: [] }));

  it('may name a retired template, which is ignored', () =>
    expect(readOverrides('denial_no_promise: No time was promised for {purchase}.')).toEqual({
      overrides: {},
      mistakes: [],
    }));

  it('may confirm a withdrawal without naming the purchase', () =>
    expect(readOverrides('handoff_consent_withdrawn: Your approval is withdrawn.').mistakes).toEqual([]));

  it('may hold only comments', () =>
    expect(readOverrides('# none yet\n')).toEqual({ overrides: {}, mistakes: [] }));

  it('may leave out an optional placeholder', () =>
    expect(readOverrides('offer_items: >\n  {amount} back\n  on {order}.\n')).toEqual({
      overrides: { offer_items: '{amount} back on {order}.' },
      mistakes: [],
    }));

  it.each([
    ['godbye: Bye', 'no template "godbye"'],
    ['constructor: Bye', 'no template "constructor"'],
    ['lapsed: Bye {name}', 'has no placeholder {name}'],
    ['offer_items: A refund on {order}', 'must state {amount}'],
    ['offer_items: You get {amount}', 'must state {order}'],
    ['receipt_sent: Sent {amount} for {purchase}', 'must state {reference}'],
    ['order_cancelled: Gone {{order}}', 'brace'],
    ['order_cancelled: {order}', 'in quotes'],
    ['lapsed: " "', 'not blank'],
    [`lapsed: ${'x'.repeat(1001)}`, 'longer than 1000'],
    ['goodbye: Twice', 'not valid YAML'],
  ])('is refused with the line of a mistake (%#)', (line, cause) =>
    expect(readOverrides(`goodbye: Bye\n\n${line}\n`).mistakes).toEqual([
      { line: 3, message: expect.stringContaining(cause) },
    ]),
  );

  it('is refused if it is no mapping', () =>
    expect(readOverrides('- goodbye').mistakes).toMatchObject([{ line: 1 }]));
});
