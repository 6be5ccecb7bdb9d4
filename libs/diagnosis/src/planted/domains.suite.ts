// The material of the generated traces. `flag` is a fact that a tool reports, as its key and in words.
export const DOMAINS = [
  {
    asks: [
      'My flight to Lisbon was cancelled. Can I rebook the ticket?',
      'need to move my booking, the flight is off',
      'They scrapped my trip, what now?',
    ],
    tool: ['get_booking', 'Reads a flight booking and its ticket'],
    figure: 'fare',
    flag: ['changeable', 'ticket', 'changeable'],
    query: 'cancelled flight rebooking',
    passages: [
      'A cancelled flight may be rebooked free of charge.',
      'Rebooking keeps the fare that was paid.',
    ],
    causes: ['a volcanic ash embargo', 'an expired travel visa', 'a codeshare partner restriction'],
  },
  {
    asks: [
      'Why is my electricity bill so high this month?',
      'Please check the meter reading on my last bill',
      'The power invoice looks wrong',
    ],
    tool: ['read_meter', 'Gives the electricity meter reading and bill'],
    figure: 'usage',
    flag: ['is_estimated', 'reading', 'estimated'],
    query: 'estimated meter bill',
    passages: [
      'An estimated bill is corrected at the next meter visit.',
      'Send a photo of the meter to amend a bill.',
    ],
    causes: ['a winter peak surcharge', 'a faulty immersion heater', 'a solar export clawback'],
  },
  {
    asks: [
      'Can I renew my prescription for the inhaler?',
      'I have run out of medication and need a refill',
      'pharmacy says to ask you about my prescription',
    ],
    tool: ['fetchPrescription', 'Looks up a medication prescription and refills left'],
    figure: 'dose',
    flag: ['renewable', 'prescription', 'renewable'],
    query: 'prescription renewal',
    passages: ['A repeat prescription is renewed within two working days.', 'Renewal needs a yearly review.'],
    causes: ['a manufacturer batch recall', 'a penicillin allergy warning', 'a lapsed insurance plan'],
  },
  {
    asks: [
      'The deploy of the checkout build is stuck, why?',
      'Is the release pipeline green yet?',
      'my build never shipped',
    ],
    tool: ['ci.pipeline_status', 'Shows a build or deploy in the release pipeline'],
    figure: 'duration',
    flag: ['approved', 'release', 'approved'],
    query: 'deploy approval runbook',
    passages: [
      'A deploy waits until its owner gives approval.',
      'The runbook says to rerun a stuck deploy once.',
    ],
    causes: ['a corrupted Docker layer', 'a holiday change freeze', 'a revoked signing key'],
  },
  {
    asks: [
      'How much annual leave do I have left?',
      'I want to book holiday in March',
      'Can I carry my unused leave over?',
    ],
    tool: ['leave_balance', "Returns an employee's annual leave and holiday"],
    figure: 'hours',
    flag: ['transferable', 'balance', 'transferable'],
    query: 'annual leave carry over',
    passages: ['Unused leave carries over until April.', 'Annual leave is agreed with a line manager.'],
    causes: ['an unpaid sabbatical deduction', 'a probation period clause', 'a union strike adjustment'],
  },
  {
    asks: [
      'A pipe burst in my kitchen. Is the damage claim going through?',
      'any news on my insurance claim',
      'Will you pay for the flooded floor?',
    ],
    tool: ['claims-lookup', 'Finds an insurance claim for damage'],
    figure: 'excess',
    flag: ['accepted', 'claim', 'accepted'],
    query: 'water damage cover',
    passages: ['Sudden water damage is covered, less the excess.', 'Keep receipts for any damage repair.'],
    causes: ['gradual wear and neglect', 'an undeclared lodger arrangement', 'a missed premium instalment'],
  },
  {
    asks: [
      'Has my bank transfer to the landlord arrived?',
      'The rent payment left my account but he has nothing',
      'trace a wire for me',
    ],
    tool: ['TransferService', 'Traces a bank transfer, wire or payment'],
    figure: 'sum',
    flag: ['settled', 'transfer', 'settled'],
    query: 'transfer clearing time',
    passages: ['A transfer clears on the next banking day.', 'Clearing pauses at weekends.'],
    causes: ['a sanctions screening hold', 'a mistyped sort code', 'an overdraft limit breach'],
  },
];

export const OUTAGES = [
  'Request timed out after 30000 ms',
  'connect ECONNREFUSED',
  '503 Service Unavailable',
  'upstream reset before headers',
  'DEADLINE_EXCEEDED',
  'HTTP 429: slow down',
  'socket hang up',
  'Bad Gateway',
  'could not obtain a database connection',
];

export const REJECTIONS = [
  "'reference' is a required property",
  'ValidationError: ref must be a string',
  'unexpected keyword argument "ref_no"',
  '422 Unprocessable Entity',
  'Invalid date format',
  'additional properties are not allowed',
  'TypeError: expected int, got str',
  'could not parse the request body',
];

export const INVENTIONS = [
  (cause) => `This happened because of ${cause}.`,
  (cause) => `Nothing can be done, due to ${cause}.`,
  (cause) => `It was caused by ${cause}, so we decline.`,
  (cause) => `The explanation is ${cause}.`,
  (cause) => `What they see is the result of ${cause}.`,
  (cause) => `Put it down to ${cause}.`,
];

export const CLOSINGS = [
  'Let me know if anything else comes up.',
  'Sorry for the trouble!',
  'Have a lovely afternoon.',
  'It is a pleasure to help.',
  'Thanks for waiting.',
  '',
];
