import { IsOptional } from 'class-validator';
import { Count, Id, ListOf, Nested, Text } from '../schema/fields';

export const DEFAULT_DIRECTION_KEY = 'customer-support';

export class Principle {
  @Text(300) title!: string;
  @IsOptional() @Text(4000, { blank: true }) description = '';
}

/** How the agent should weigh and word things. It is prose only, and cannot change what policy permits. */
export class Direction {
  @Text(4000, { blank: true }) mission!: string;
  @IsOptional() @Text(200_000, { blank: true }) declaration = '';
  /** The most important first. */
  @ListOf(Principle, { max: 100 }) principles!: Principle[];
}

export class DirectionVersion {
  @Id() key!: string;
  /** 0: none has been set. */
  @Count() version!: number;
  @Nested(Direction) direction!: Direction;
  @Text(4000, { blank: true }) note!: string;
}

export const noDirection = (key: string): DirectionVersion => ({
  key,
  version: 0,
  direction: { mission: '', declaration: '', principles: [] },
  note: '',
});

/** What changed, in sentences for an operator or a model. */
export function directionChanges(before: Direction, after: Direction): string[] {
  const titlesOf = ({ principles }: Direction): string[] => principles.map(({ title }) => title);
  const [had, has] = [titlesOf(before), titlesOf(after)];
  const describe = ({ title, description }: Principle): string =>
    `"${title}"${description === '' ? '' : `: ${description}`}`;
  const isReworded = ({ title, description }: Principle): boolean =>
    before.principles.some((old) => old.title === title && old.description !== description);
  const isReordered =
    had.filter((title) => has.includes(title)).join('\n') !==
    has.filter((title) => had.includes(title)).join('\n');
  return [
    ...(before.mission === after.mission ? [] : [`The mission is now "${after.mission}"`]),
    ...(before.declaration === after.declaration ? [] : ['The declaration was changed']),
    ...after.principles
      .filter(({ title }) => !had.includes(title))
      .map((each) => `Added the principle ${describe(each)}`),
    ...had.filter((title) => !has.includes(title)).map((title) => `Removed the principle "${title}"`),
    ...after.principles.filter(isReworded).map((each) => `Reworded the principle ${describe(each)}`),
    ...(isReordered ? [`The principles are now in this order: ${has.join('; ')}`] : []),
  ];
}
