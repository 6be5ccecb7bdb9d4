import { until } from './until';

afterEach(() => jest.restoreAllMocks());

it('looks once more when the deadline passed during a probe', async () => {
  const now = jest.spyOn(Date, 'now').mockReturnValue(0);
  const stalls = () => void now.mockReturnValue(1001);
  const probe = jest.fn().mockImplementationOnce(stalls).mockReturnValue('there');
  expect(await until('it', probe, 1000)).toBe('there');
});

it('gives up after that, and names what it waited for', () =>
  expect(until('the refund', () => false, 0)).rejects.toThrow('Timed out waiting for the refund'));
