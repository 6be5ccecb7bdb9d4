// Everything that the playbook can read. A word that is missing here costs a question, so no entry guards against one.
// Commas separate phrases, "|" separates the words that may stand in one place, and "?" makes a place optional.
// "it" stands for any goods or order, and "0" for a number. The words of SILENT are dropped before phrases are matched.

export const SILENT = `a an the my our your this that these those of to us you is are am was were be been being has have
  do does did just really still even ever very quite completely totally badly please kindly pair pairs`;

/** These words stand for the goods, as their names and order numbers do. */
export const PRONOUNS = `it they them mine order orders purchase item items product products goods parcel package
  shipment stuff`;

const ARRIVED = 'arrive|arrived|come|came|delivered|received|receive|got|get|gotten|here';
const SHOWN_UP = 'turned|turn|showed|shown|show up';
const MONEY = 'refund|reimbursement|money';
const PERSON =
  'person|human|agent|operator|representative|manager|supervisor|staff|advisor|employee|assistant';
const BILLED = 'charged|charge|billed|bill|debited|paid|taken|took|deducted';
const TWICE = 'twice|thrice|double';
const HARMED =
  'broken|damaged|cracked|torn|ripped|scratched|smashed|snapped|bent|dented|chipped|stained|shattered';
const SWAP = 'exchange|exchanged|swap|swapped|trade|change';
const SIZE = 'xs|s|m|l|xl|xxl|2xl|3xl|small|medium|large';
const COLOUR = 'black|white|grey|gray|blue|navy|red|green|pink|brown';

/** What a message can be about. */
export const SUBJECTS = {
  DEFECTIVE: `${HARMED}, broke, breaks, defective, defect, faulty, damage, dead, died, dies, crushed, leaks, leaking,
    leaked, malfunctioning, unusable, zip|zipper|button|buttons stuck, wobbly, frayed, rusty, peeling, flickers, flickering, in pieces|bits,
    had? 0? crack|cracks|hole|holes|tear|tears|rip|dent|dents|chip|chips|scratch|scratches|stain|stains,
    will? not|never work|works|worked|working|function, stopped|quit working|charging|playing|spinning|heating,
    no longer work|works|charges, will? not turn|switch|power on, will? not power up, will? not charging|heat|pairing|connect|start|spin,
    will not charge|close|open|shut, not hold charge, no sound|power|picture, fell|falling|came|coming apart|off,
    keeps|keep disconnecting|freezing|crashing, keeps|keep cutting|shutting|turning out|off|down`,
  NOT_RECEIVED: `never ${ARRIVED}, never ${SHOWN_UP}, nothing arrived|came, lost, stolen, disappeared, went|gone missing`,
  /** A question or a complaint, depending on where the carrier has the parcel. */
  not_yet: `not yet? ${ARRIVED}, not yet? ${SHOWN_UP}, no sign, waiting for|on it`,
  LATE_DELIVERY: `late, delayed, delay, overdue, not arrive|come|delivered? on time, later than promised,
    delivery|shipping|express fee|charge|cost back|refunded, refund delivery|shipping|express fee|charge|cost`,
  DUPLICATE_CHARGE: `${BILLED} me? card|account|money|payment? ${TWICE}, ${BILLED} me? for it ${TWICE},
    ${BILLED} me|card? 0|multiple|several times,
    ${BILLED} me? more than once, double|duplicate|duplicated charge|charged|charges|billed|payment|transaction,
    payment|charge|transaction went? through? twice, 0 identical|separate? charges|payments|debits`,
  CANCEL: `cancel, cancelling|canceling it, cancellation, call it? off, want|need|like it cancelled|canceled`,
  CHANGED_MIND: `return, returning, send|sending|post|take it|one|everything? back, changed mind, no longer want|need,
    not want|need it anymore, not want|need it any more, not fit|suit|style, bit|little? too small|big|large|tight|loose|short,
    not like it|colour|color|style|fit, i ordered|bought|picked|chose wrong size`,
  order_status: `where it, track, tracking number|link|info|details?, status, eta, update on, any update|updates|news,
    when will? it? will? ship|shipped|arrive|arriving|come|coming|delivered|dispatched|sent|due|here, when it gets|get here,
    when will|can i get|receive|expect, it shipped|dispatched|sent|posted|delivered|arrived yet`,
  refund_status: `where ${MONEY}|return, status|track refund|return, refund|return status, any? update|news on|about refund|return,
    waiting for|on ${MONEY}, ${MONEY} not yet? arrived|come|received|showing|in|processed, refund processed|sent yet?,
    not|never received|got|seen ${MONEY} back?, when will? i get|receive|see ${MONEY} back?, when will? ${MONEY} arrive|come,
    get|receive|received return, no refund yet`,
  return_policy: `return|returns|refund policy|rules, accept|take returns, how long i? for? return|returns`,
  return_address: `return|returns address, address returns|return go, address for returns|return, where should|can? i? send|post|ship it|return|returns? back?,
    where should|can? i return it?`,
  /** A return that is under way, about which the records may say less than the customer does. */
  return: `cancel|stop|undo|withdraw return|refund, return delivered|arrived|signed`,
  person: `speak|talk|chat with? one|real|live|actual|human? ${PERSON}|someone|somebody|anyone, get me someone,
    want|need|like|get|give|demand|prefer|reach|contact me? real|live|actual? ${PERSON}, real|live|actual ${PERSON},
    connect|transfer|through me? with? real|live? ${PERSON}|someone, speak|talk with? customer service|support, escalate,
    discuss it? with ${PERSON}, someone|somebody call|ring|phone, give me call, can|could call|ring|phone me`,
  replacement: `replacement, replace, replaced, resend, reship, new one|ones, send me? another|new, another one, one works, working one|it`,
  exchange: `exchange, exchanged, swap, swapped, trade, size up|down, bigger|smaller|larger|different size|one|colour|color, another size|colour|color,
    ${SWAP} it? for ${SIZE}|${COLOUR} one|ones? instead?, ${SWAP} it? for? size ${SIZE}|0 instead?, next size up|down?`,
  store_credit: `store credit, credit note, voucher`,
  wrong_item: `sent|received|got me? wrong, wrong it, not what i ordered`,
  missing_item: `missing, not in box, came|arrived without`,
  change_order: `change|modify|edit|amend it, add, remove, take it off`,
  change_address: `address, adress`,
  billing: `overcharged, invoice, vat, bill, billing, charged me? too much, unauthorised, unauthorized,
    someone|somebody used|using|stole card|account`,
  discount: `discount, promo, coupon, code, gift card, price match`,
  account: `password, login, log|sign in, unsubscribe, newsletter`,
  subscription: `subscription, membership`,
  product_question: `in stock, restock, sold out, manual, instructions, compatible, sell, recommend`,
  /** Weak signs only. A plain one is an alarm, which nothing here gets to read. */
  harm: `alarm, haze, nurse, clinic, pharmacist, extinguisher`,
  accident: `i|we broke|tore|${HARMED}, dropped, spilled, spilt, chewed, own fault, accidental, repair, spare`,
} as const;

/** These phrases leave open what happened, as in "I ordered the wrong mug" and "my order is missing". */
export const VAGUE = /^(missing|wrong it|(change|modify|edit|amend) it|add)$/;

/** Words that say something about a subject, or nothing at all. */
export const REMARKS = {
  refund: `refund, want|need|like|get it? refunded|reimbursed, reimburse, reimbursement, money back, pay me? back`,
  help: `help, problem, issue, something? wrong with, not happy, unhappy, complaint, sort it? out, know why, what can i`,
  fine: `fine, perfect, flawless, intact, great, good, lovely, love, works, work|working now|again, keep, keeping, not ${HARMED}|faulty,
    nothing wrong with?, no problem|problems|issues, sorted, never mind, it ok|okay, ${MONEY} came|arrived|landed,
    thanks|thank for refund`,
  thanks: `thanks for? help|everything?, thank so? much? for? help|everything?, cheers, appreciate it?, bye`,
  upset: `unacceptable, ridiculous, furious, angry, upset, annoyed, frustrated, frustrating, fed up, dead? disappointed, worst`,
  ignored: `already contacted|called|wrote|emailed, third time, no reply|response`,
  role: `${PERSON}, somebody, someone`,
  call: `call|ring|phone me back?`,
  /** These words mean some of the goods, with no word of which. */
  rest: `rest, others, other one|ones|it?, everything else, extra one|ones|it, part|half|some it`,
  all: `all, both, everything, whole, entire`,
  also: `also, too, as well, another|other thing|question, separately, unrelated, reminds me, ps, btw, one more thing`,
  more: `more, another, plus`,
  correction: `i|sorry meant|mean`,
  got: `ordered, bought, purchased, placed, paid extra?, got, received, arrived, came, delivered, opened, unpacked, sent, shipped, ${SHOWN_UP}`,
  /** A wish, which is accounted for only beside what is wished. */
  asking: `want, need, like, would, will, can, could, may, how, why, give, send, get, tell, know, check, request, any idea|chance`,
  denial: `not, no, none, neither, never, nothing, without, nope, nah`,
  /** A contrast, condition or doubt, which the playbook never places. */
  hedge: `but, however, though, although, if, unless, or, instead, rather, maybe, until, whether, otherwise, as long as,
    provided, not sure|certain|know|understand|decide|decided|now|yet, no idea, i|we lost|late`,
  except: `except, apart from, other than, besides, but not, not refund? it`,
  part: `screen, display, battery, button, buttons, hinge, zip, zipper, strap, handle, lid, sole, heel, seam, buckle, clasp, lens,
    motor, wheel, base, glass, shade, cable, leg, sleeve, side, corner, pieces, left|right one?, top, bottom`,
  /** Goods that follow one of these are no part of a list. */
  placing: `with, for, from, in, on, at`,
  neutral: `hi, hello, hey, dear, team, there, good? morning|afternoon|evening, kind|best? regards, ok, okay, yes, oh, sorry,
    unfortunately, sadly, i, me, we, and, so, because, as, about, regarding, re, some, only, what, it number,
    now, again, yet, today, yesterday, tonight, recently, last? night|week|month, 0|one|few|couple? hour|hours|day|days|week|weeks ago|later?,
    after, since, monday, tuesday, wednesday, thursday, friday, saturday, sunday, asap, urgent, urgently, immediately, finally,
    at all, any more, anymore, properly, on arrival, in transit|post|mail, delivery, shipping, express, next day, full, big, large,
    small, think, seems, looks, makes, carrier, courier, on|back card, by mistake|accident,
    return|refund period|window passed|over|expired|closed|ended, photo|photos attached, much, way`,
} as const;
