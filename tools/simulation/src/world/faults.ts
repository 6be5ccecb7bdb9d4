/** Each fault, with its usual chance at each place where it can strike. */
export const FAULTS = {
  'crash before a write': 0.004,
  'crash after a write, before its acknowledgement': 0.004,
  'crash during a gateway call': 0.08,
  'message dropped': 0.03,
  'message repeated': 0.05,
  'message delayed': 0.04,
  'publication lost': 0.02,
  'acknowledgement of a publication lost': 0.02,
  'request lost': 0.01,
  'reply lost': 0.01,
  'reply delayed': 0.03,
  'gateway request lost': 0.1,
  'gateway request arrives after its timeout': 0.06,
  'gateway reply lost': 0.15,
  'gateway rate limit': 0.05,
  'gateway rejects': 0.04,
  'gateway read fails': 0.04,
  'gateway outage': 0.15,
  'webhook lost': 0.3,
  'refund fails late': 0.12,
  'refund from outside': 0.04,
  'order changed': 0.04,
  'product changed': 0.03,
  'shop refuses an action': 0.1,
  'shop answers late': 0.08,
  'shop answers twice': 0.15,
  'shop never answers': 0.05,
  'return arrives in part': 0.4,
  'return arrives in poor condition': 0.08,
  'rulebook changed': 0.03,
  'payments stopped': 0.015,
  'logs go back': 0.2,
};

export type Fault = keyof typeof FAULTS;

/** A seed turns each fault off, leaves it or triples it. With all of them always on, few cases would get far. */
export const INTENSITIES = [0, 1, 1, 3];
