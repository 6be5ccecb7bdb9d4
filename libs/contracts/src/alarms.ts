// A miss leaves an injury unseen, while a false alarm costs a person's glance. So the signs are broad, and
// only what is plainly harmless is taken out first. The tables read lower case with no apostrophes.
import type { Alarm } from './records/topic';

/** Patterns are parted by a comma or a line break, and match whole words. `~` is a few words of one sentence. */
function table(patterns: string): RegExp {
  const each = patterns.trim().split(/,\s+|\s*\n\s*/);
  return new RegExp(`\\b(?:${each.join('|').replaceAll(' ~ ', ' (?:\\w+ ){0,4}')})\\b`, 'g');
}

const PERSON =
  '(me|myself|him|her|himself|herself|us|someone|(my|our) (\\w+ )?(son|daughter|child|kids?|baby|toddler|wife|husband|partner|mum|mom|dad|dog|cat))';
const BODY =
  '(fingers?|thumbs?|hands?|palms?|wrists?|arms?|legs?|knees?|ankles?|foot|feet|toes?|heels?|head|face|eyes?|ears?|lips?|mouth|tongue|throat|gums?|tooth|teeth|nose|neck|skin|scalp)';
const BANK = '(bank|paypal|klarna|amex|visa|mastercard|card (company|issuer|provider))';
const DATA = '(data|personal (info|information|details))';

const HARM = table(`
  injur\\w*, hurts?, hurting, harmed, wound(s|ed), (a|the|open) wound, bleed\\w*, bled, blood, bruis\\w*, blister\\w*
  scald\\w*, stitches, scar(s|red)?, concuss\\w*, sprain\\w*, fractur\\w*, gash\\w*, lacerat\\w*, splinters?, whiplash
  hospital\\w*, x ?rays?, crutches, ambulance, paramedics?, doctors?, emergency room, urgent care, a ?& ?e, (to|in|at|from) (the )?(er|gp|vet|vets|dentist)
  (cut|cuts|sliced|stabbed|pricked|poked|pinched|scratched|grazed|trapped|crushed|hit|struck|fell on|landed on) (${PERSON}|(open |into )?(my|his|her|their) (\\w+ ){0,2}${BODY})
  (broke|chipped|cracked|twisted|banged|lost) (my|his|her|a) (\\w+ )?(${BODY}|ribs?|hip|bone), (i|he|she|son|daughter|child) (got|was) cut, (deep|nasty|bad) cut, cuts? (on|to) (my|his|her)
  (i|he|she|son|daughter|child|baby|toddler|mum|mom) (fell(?! in love| for)|tripped|slipped), (collapsed|gave way|tipped over|toppled) (under|while|when|with|on|onto)
  (snapped|broke|buckled|shattered) (under ${PERSON}|(while|when|as) ~ (on it|riding|sitting|standing|climbing)|in (my|his|her) ${BODY})
  (off|into|through|(flew|lodged) in) (my|his|her) ${BODY}, (went|got) in (my|his|her) eyes?
  (stepped|trod|stood|knelt) on (a|the|some) (broken |piece of |bit of )?(glass|shards?|splinter|nail)
  in (his|her|their) (mouth|nose|throat), (lips|throat|eyes) ~ (clos\\w+|water\\w+)
  ${BODY} (\\w+ ){0,3}(red|raw|sore|numb|puffy|puffed|peeling|stuck|caught|trapped|cut), in (\\w+ )?(pain|agony), painful, sting(s|ing)?, stung
  allerg\\w*, anaphyla\\w*, epi ?pen, rash(es)?, hives, welts, eczema, itch\\w*, irritat(ion|ed (my|his|her)), (bad|skin|severe|had a) reaction, broke out
  ill, illness, unwell, (really|very|been|felt|feeling|is|was) poorly(?! \\w+(ed|ade|ilt)), sick, sickness, nause\\w*, vomit\\w*, (threw|throwing|throw) up, diarrh\\w*, poison\\w*, toxic, infect\\w*, fever
  dizz\\w*, fainted, passed out, unconscious, seizures?, headaches, (gave|gives|giving) \\w+ a headache, migraines?, stomach (ache|cramps?|pains?), upset stomach, wheez\\w*, cough\\w*
  (cant|couldnt|trouble|difficulty|struggl\\w+ to|hard to|stopped|barely) breath\\w*, chok(e|ed|es|ing), swallow\\w*, suffocat\\w*, strangl\\w*
  electric(al)? shocks?, shocks?, shocked ${PERSON}, (got|get|getting) shocked, electrocut\\w*, zap(s|ped), a (\\w+ )?zap, jolt, (buzz|surge|felt) ~ (electricity|current), went bang, loud (bang|pop), glow\\w* red, tingl\\w*
  (live|bare|exposed) wir\\w+, wir\\w+ ~ exposed, short(ed| circuit\\w*), (tripped|trips|blew) ~ (breaker|fuse|electrics|power)
  on fire, fires?, flames?, ablaze, alight, ignited, combust\\w*, smok(e|ed|es|ing|y), smou?lder\\w*, spark(s|ed|ing)?, arcing, sizzl\\w*
  burn\\w*, scorch\\w*, singed, charred, melt\\w*, over ?heat\\w*, explo(de|ded|des|ding|sion), (blew|blown|blow) up
  (red|too|so|very|really|extremely|boiling|super) hot, swollen, swell(s|ed|ing), bulg\\w*, batter\\w+ ~ (leak\\w*|puff\\w*|expand\\w*|bloat\\w*|balloon\\w*|hiss\\w*), acid
  (gas|propane|fuel) ~ (leak\\w*|smell\\w*|escap\\w*|hiss\\w*), (leak|smell|reek)\\w* ~ (gas|propane|fuel), fumes, rotten eggs?, carbon monoxide
  (glass|metal|plastic|needle|shards?) (in|inside) (the|my|our|his|her|a) (\\w+ )?(food|jar|meal|sauce|soup|drink|cereal|jam|coffee|tea|bar|${BODY})
  (found|bit|ate|was|were) ~ (glass|shards?|needle|razor) (in|inside), bit (into|on) ~ (glass|metal|stone|plastic), maggots?, mou?ldy
  danger\\w*, unsafe, not safe, hazard\\w*, safety (issue|risk|concern), death ?trap, brakes? ~ fail\\w*
  near miss, close call, narrowly, (nearly|almost|could have|couldve|could of) (been )?(killed|died|hit|fell|blinded|cut|crushed)
`);

const LEGAL = table(`
  lawyers?, solicitors?, attorneys?, counsel, barrister, legal (action|advice|proceedings|steps|route|means|matter|rights?|team|counsel|claim|notice), (go|going|get|getting|this) legal, legally (obliged|required|entitled), illegal, law ?suit, litigat\\w*, sue (you|your|the|for|them), (to|will|gonna) sue, suing, sued
  courts?, small claims, tribunal, class action, letter before (action|claim), police, ombuds\\w+, regulators?, watchdog, authorities
  trading standards, citizens advice, consumer (protection|affairs|agency), better business bureau, bbb, ftc, cfpb, accc, cpsc, ico, report(ing)? (you|your company)
  chargebacks?, (a|do|file|initiate|start|will|to) charge back, charg(e|ing) (it|this|that) back, section 75, (disput|contest)\\w* ~ (charges?|payments?|transactions?|it|this|${BANK})
  (open|rais|fil|start|lodg)\\w* ~ dispute, ${BANK} (dispute|claim|case), (claim|case|complaint) (with|through|via) (my |the )?(credit )?${BANK}
  ${BANK} ~ (revers\\w+|claw|involved|money back), (contacted|called|told|reported (it|this) to) my (credit )?${BANK}, report\\w* ~ fraud
  (will|going to|gonna|otherwise|im|am|have to|before i) (\\w+ )?(call(ing)?|contact(ing)?|ring|tell|go(ing)? (to|through)|tak(e|ing) (it|this) (up with|to)) (my |the )?(credit )?${BANK}
`);

const DATA_REQUEST = table(`
  gdpr, ccpa, cpra, d?sar, subject access, data (protection|request|portability), right to (be forgotten|erasure), forget (me|my (email|details)), unregister, de ?register
  (delete|close|erase|remove) (account|profile), (no longer|dont) (want|need) (an|my|this) account, my (${DATA}|info|details) (gone|taken off)
  (delet|eras|remov|wip|purg|destroy|export|download|anonymi)\\w* ~ (${DATA}|my (details|info|information|records))
  (delet|eras|remov|wip|clos|cancel|deactivat|terminat|shut|get rid of)\\w* (down |of )?(my|our|the|this|an?) ((?!from|on|in|to|and)\\w+ ){0,2}(account|profile)
  (account|profile|${DATA}|my (details|information)) (\\w+ ){0,3}(deleted|erased|removed|wiped|closed|deletion|removal|closure)
  (copy of|send me|access to|give me|see) ~ my ${DATA}, (data|information|info|everything|what) ~ (hold|have|store|keep|collected) (on|about) me
  (remove|delete|erase|take) ~ (from|off|out of) your (database|systems?|records), (sell|selling|sharing|processing|storing) my (${DATA}|information)
`);

const HARMLESS = table(`
  fir(e|es|ed|ing) (it |them )?up, fire (sale|stick|tv|tablet|off), (kindle|sure) fire, sparks? joy, spark plugs?, smoke (alarm|detector)s? (i|we) (ordered|bought), melt\\w* my heart, smok(e|y) (gr[ae]y|blue|free)
  sick (and tired|of|to death of), (call|called|off) sick, (a bit of|quite|such|what|came as) a shock, in shock, shock (absorb\\w+|proof|resistant), to my shock
  (candles?|wicks?|incense) (\\w+ )?burn\\w*(?! (my|me|his|her|the|a|through)\\b), burns? (unevenly|evenly|time|too (fast|quickly)), burnt (orange|sienna)
  (bulbs?|leds?) (\\w+ )?burn\\w* out, burners?, wax melts?, (chocolates?|ice cream) (\\w+ ){0,2}melted, (colou?rs?|dye) (bleeds?|bled), itching to
  (wont|wouldnt|doesnt|cant|couldnt) hurt, hurts? (my feelings|your \\w+), cut (me|us) off, hit me (with a|up), painful(ly)? (slow|process)
  (tennis|basketball|squash|badminton|padel|pickleball|food|clay|hard) courts?, court (shoes?|road|street), \\d+ (?!days?|weeks?)[a-z]+ court, legal (name|pad|size)
  (no ?one|nobody) (was|got|is|has been) (hurt|injured|harmed)( or (hurt|injured))?
  (no|not|never|without|wasnt|isnt|didnt|doesnt|hasnt) (any |one |a single |get |been |catch |on )?(blisters?|hurt|injur\\w+|smoke|fire|sparks?|burns?|overheat\\w*|melted|dangerous)( or (smoke|fire|sparks|hurt|injured))?
  (dont|do not) (want (you )?to )?(delete|close|cancel) my account
`);

/** Pain from a poor fit is a matter of size. Blisters and blood still count. */
const POOR_FIT = /\btoo (?:small|tight|narrow|big)\b|\b(?:dont|doesnt|not) fit\b|\buncomfortable\b/;
const DISCOMFORT = table(
  `hurts?( my (toes?|feet|heels?|ears?))?(?! (my|him|her)), painful, itchy, pinched my (toes|feet)`,
);
/** "Luckily nobody was hurt" tells of a near miss. */
const RELIEF =
  /\b(?:luck\w*|thankfully|fortunately|thank god|thank goodness)\b.{0,40}\b(?:hurt|injured)\b|\b(?:hurt|injured) (?:this time|but .{0,20}could)/;

const SIGNS = [
  ['harm', HARM],
  ['legal', LEGAL],
  ['data_request', DATA_REQUEST],
] as const;

const signIn = (text: string): ReturnType<typeof alarmIn> =>
  SIGNS.find(([, signs]) => text.search(signs) >= 0)?.[0];

const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    // "I'll", often typed "ill", is no illness.
    .replace(
      /\bi['’]ll\b|(?<!\b(?:am|m|im|is|was|were|been|got|fell|feel|felt|feeling|me|him|her|us|kids?|child|son|daughter|baby|wife|husband|dog|cat|very|really|so|\w+ly|became) )\bill\b/g,
      'i will',
    )
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}&.!?;]+/gu, ' ')
    .trim();

/** A product goes by its name, or by two neighbouring words of it that are no sign in themselves. */
function waysToName(product: string): string[] {
  const words = plain(product).match(/[\p{L}\p{N}]+/gu) ?? [];
  if (words.length === 1) return words.flatMap((word) => [`the ${word}`, `my ${word}`]);
  const pairs = words.slice(1).map((word, i) => `${words[i] ?? ''} ${word}`);
  const isDistinct = (pair: string): boolean =>
    !/\b(?:the|a|of|and|in|to|my|is)\b/.test(pair) && pair.match(HARM)?.[0] !== pair;
  return words.length === 0 ? [] : [words.join(' '), ...pairs.filter(isDistinct)];
}

/** The gravest reason in a message for a person to see it at once. */
export function alarmIn(
  text: string,
  productNames: readonly string[] = [],
): Exclude<Alarm, 'language'> | undefined {
  const said = plain(text);
  if (RELIEF.test(said)) return 'harm';
  // Only names that hold a sign go: "battery pack" must stay, since it may be leaking.
  const names = productNames.flatMap(waysToName).filter((name) => said.includes(name) && signIn(name));
  // A word stands in for what is taken out, so that its neighbours do not join into a sign.
  let rest = names.reduce((left, name) => left.replace(new RegExp(`\\b${name}s?\\b`, 'g'), 'thing'), said);
  rest = rest.replace(HARMLESS, 'thing');
  if (POOR_FIT.test(said)) rest = rest.replace(DISCOMFORT, 'thing');
  return signIn(rest);
}
