import { plainly } from './sentences';

describe("the log's sentences", () => {
  it('name rules and grounds in words', () =>
    expect(plainly('It meets REPLACEMENT_LOST, except for outside_window.')).toBe(
      'It meets “lost replacement”, except for “outside the refund window”.',
    ));

  it("leave out an imported customer's id, which is a hash", () =>
    expect(plainly('Customer cus_e47886d466266e21cd96edee wrote.')).toBe('The customer wrote.'));

  it("leave out a model call's figures, and a direction that was never set", () =>
    expect(
      plainly(
        'The model called finish under direction version 0 (m-1, prompt prompt_6f, 18 tokens in, 4 out, 9 ms).',
      ),
    ).toBe('The model called finish.'));

  it('say when a failed pull left a step with no direction', () =>
    expect(plainly('The playbook called finish under direction version 0 (last known).')).toBe(
      'The playbook called finish with no direction (the pull failed).',
    ));

  it("shorten Redress's ids, and leave the shop's as they are", () =>
    expect(plainly('Quote quo_cf0afef5d2054cc9ed699e88 is for CANCEL-7 of cus_ana.')).toBe(
      'Quote quo_cf0afe… is for CANCEL-7 of cus_ana.',
    ));
});
