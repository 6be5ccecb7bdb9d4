import { anyOf, places, type Words } from './phrases';

export const GOODS = `order, orders, purchase, purchases, item, items, product, products, goods, parcel, package,
  shipment`;

/** These too fail, go missing and get cancelled, but no parcel holds them. */
const NOT_GOODS = `card, cards, payment, payments, transaction, transfer, withdrawal, deposit, top up, atm, account,
  profile, password, pass code, pin, login, log in, sign up, website, site, app, link, checkout, coupon, code, email,
  emails, newsletter, subscription, membership, plan, service, contract, booking, reservation, appointment, flight,
  ticket, command, confirmation, invoice, receipt, reply, answer, never mind, standing order, direct debit, list, chat, bot, chatbot`;

const goods = places(GOODS);
const notGoods = places(NOT_GOODS);
/** "On your website" and "with my card" only say how it was bought. */
const means = anyOf('on, through, via, with, using');

/** What is named first: goods in "cancel the order I made in the app", and not in "the app lost my order". */
export function subjectOf(words: Words): 'goods' | 'other' | undefined {
  const [ofGoods = Infinity] = goods(words);
  const ofOther = notGoods(words).find((at) => !means(words.slice(Math.max(0, at - 3), at))) ?? Infinity;
  if (ofGoods === ofOther) return undefined;
  return ofGoods < ofOther ? 'goods' : 'other';
}

/** Said of the shop's goods, whatever they are. */
export const mentionsPurchase =
  anyOf(`${GOODS}, ordered, bought, purchased, shipping, shipped, delivery, delivered, arrived, refund, refunded,
  money back, replacement, reimbursement, compensation, rebate, restitution`);

/** What goods are made of, and is seldom sold alone. */
export const isPart =
  anyOf(`screen, display, battery, button, buttons, hinge, zip, zipper, strap, handle, lid, sole,
  heel, seam, buckle, clasp, lens, motor, wheel`);
