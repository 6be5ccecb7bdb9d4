import { aQuote, anOrder, line } from '@redress/testing';
import { playbookStep, policyRules, told } from '../inquiries/inquiry.suite';

const earbuds = anOrder();
const cable = anOrder({
  id: 'o2',
  items: [line('USB-C cable', 2300)],
  status: 'SHIPPED',
  fulfilment: 'SHIPPED',
});
const kitchen = anOrder({
  id: '#W300',
  items: [line('Coffee mug', 600, 4), line('Desk', 9000), line('Desk lamp', 3100)],
});
const orders = [earbuds, cable, kitchen];

const converse = (texts, known = orders) =>
  texts.reduce((story, text) => told(known, text, { story }).when(playbookStep), undefined);
const moveAfter = (...args) => converse(...args).events.at(-1).data;
const units = (sku, quantity = 1) => [{ sku, quantity }];

describe('the playbook', () => {
  it.each([
    [['refund my order', 'the earbuds. the left one is dead'], 'o1', undefined],
    [['my earbds stopped working'], 'o1', undefined],
    [['refund please', '1', 'it is broken'], 'o1', undefined],
    [['The desk lamp is broken'], '#W300', units('Desk lamp')],
    [['the desk arrived scratched'], '#W300', units('Desk')],
    [['a mug came crakced, the lamp is fine'], '#W300', units('Coffee mug')],
    [['The lamp is broken. Everything else works.'], '#W300', units('Desk lamp')],
    [['the lamp is great but it arrived cracked'], '#W300', units('Desk lamp')],
    [['a mug is cracked'], '#W300', units('Coffee mug')],
    [['two of the mugs are cracked'], '#W300', units('Coffee mug', 2)],
    [['the mugs came cracked 3 days ago', '2'], '#W300', units('Coffee mug', 2)],
    [['order w300 is damaged', 'all of it'], '#W300', undefined],
  ])('makes a claim of %j', (texts, orderId, items) =>
    expect(moveAfter(texts).claim).toEqual({ reason: 'DEFECTIVE', orderId, items }),
  );

  it.each([
    [['TEE-RED in order #77 arrived damaged'], units('TEE-RED')],
    [['The t-shirt (tee-blue) is damaged.'], units('TEE-BLUE')],
    [['my t-shirt is damaged', 'TEE-BLUE.'], units('TEE-BLUE')],
    [['TEE-RED and the cap arrived damaged'], [...units('TEE-RED'), ...units('Cap')]],
  ])('tells variants apart by their SKU in %j', (texts, items) => {
    const shirts = ['TEE-RED', 'TEE-BLUE'].map((sku) => ({ ...line('T-shirt', 1500), sku }));
    const clothes = anOrder({ id: '#77', items: [...shirts, line('Cap', 900)] });
    expect(moveAfter(texts, [earbuds, clothes]).claim).toEqual({
      reason: 'DEFECTIVE',
      orderId: '#77',
      items,
    });
  });

  it.each([
    ['which_order', 'refund my order'],
    ['what_is_wrong', 'about the earbuds'],
    ['what_is_wrong', 'the earbuds are not broken'],
    ['which_items', 'order #W300 is damaged'],
    ['which_items', 'order #W300 is damaged, but the lamp is fine'],
    ['which_items', 'the mugs are cracked'],
  ])('asks %s about "%s"', (template, text) => expect(moveAfter([text]).reply.template).toBe(template));

  it.each([
    ['customer_asked', ['my earbuds are dead and I want a real person'], orders],
    ['not_understood', ['hello', 'blue', 'what', 'eh'], orders],
    ['no_orders', ['it is broken'], []],
  ])('hands off as %s', (cause, texts, known) => expect(moveAfter(texts, known)).toMatchObject({ cause }));

  it.each([
    ['RefundProposed', { quote: aQuote() }],
    ['ReplyChosen', { denial: { code: 'outside_window' } }],
    ['HandoffRequested', { denial: { code: 'payment_missing' } }],
  ])('follows a ruling with %s', (type, ruling) =>
    expect(
      converse(['the earbuds are dead']).after(policyRules(ruling)).when(playbookStep).types.at(-1),
    ).toBe(type),
  );

  describe('with an offer open', () => {
    const story = converse(['the earbuds are dead']).after(policyRules({ quote: aQuote() }), playbookStep);
    const moveOn = (text) =>
      told(orders, text, { story, openOffer: aQuote() }).when(playbookStep).events.at(-1).data;

    it.each(['hmm, maybe', 'yes if the refund comes today', 'the earbuds are really dead'])(
      'repeats it after "%s"',
      (text) => expect(moveOn(text).reply).toEqual({ template: 'offer_stands' }),
    );

    it('follows a correction', () =>
      expect(moveOn('sorry, I meant the lamp').claim.items).toEqual(units('Desk lamp')));
  });
});
