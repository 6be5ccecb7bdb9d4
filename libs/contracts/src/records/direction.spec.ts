import { directionChanges } from './direction';

const principle = (title, description = '') => ({ title, description });
const before = {
  mission: 'Be quick.',
  declaration: '',
  principles: [principle('Fair'), principle('Kind'), principle('Brief')],
};

it('says in plain language what changed', () => {
  const principles = [principle('Kind', 'Always'), principle('Fair'), principle('Curious', 'Look further')];
  expect(directionChanges(before, { mission: 'Be thorough.', declaration: 'We care.', principles })).toEqual([
    'The mission is now "Be thorough."',
    'The declaration was changed',
    'Added the principle "Curious": Look further',
    'Removed the principle "Brief"',
    'Reworded the principle "Kind": Always',
    'The principles are now in this order: Kind; Fair; Curious',
  ]);
});

it('says nothing when nothing did', () =>
  expect(directionChanges(before, structuredClone(before))).toEqual([]));
