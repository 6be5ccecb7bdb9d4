import { Settings } from './settings';

it('names the variable and says what would be right', () => {
  const settings = new Settings({ X: '1.5', EMPTY: ' ' });
  expect(() => settings.required('EMPTY', 'it is needed')).toThrow('EMPTY must be set');
  expect(() => settings.integer('X', 0, 9)).toThrow('X must be a whole number from 0 to 9');
  expect(() => settings.oneOf('X', ['a'])).toThrow('X must be one of a');
  expect(() => settings.secret('X', 32)).toThrow('X must be at least 32 bytes');
  expect(() => settings.url('X')).toThrow('X must be a URL');
});
