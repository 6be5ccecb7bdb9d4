import { plainly } from './sentences';

describe("the log's sentences", () => {
  it('name rules and grounds in words', () =>
    expect(plainly('It meets REPLACEMENT_LOST, except for outside_window.')).toBe(
      'It meets “lost replacement”, except for “outside the refund window”.',
    ));

  it("leave out an imported customer's id, which is a hash", () =>
    expect(plainly('Customer cus_e47886d466266e21cd96edee wrote.')).toBe('The customer wrote.'));

  it("shorten Redress's ids, and leave the shop's as they are", () =>
    expect(plainly('Quote quo_cf0afef5d2054cc9ed699e88 is for CANCEL-7 of cus_ana.')).toBe(
      'Quote quo_cf0afe… is for CANCEL-7 of cus_ana.',
    ));
});
