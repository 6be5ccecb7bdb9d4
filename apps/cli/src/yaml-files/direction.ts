import { Id, ListOf, Principle, Text, fieldsOf, type DtoClass } from '@redress/contracts';
import { IsOptional } from 'class-validator';
import { Pair, Scalar, YAMLMap, YAMLSeq, isMap, isNode, isScalar, isSeq } from 'yaml';
import { nameOf, offsetOf, readYamlFile, type Mistake } from './reader';

/** Kyno's keys. One that is missing keeps its old value, and "" clears it. */
class DirectionFile {
  @IsOptional() @Id() constitution?: string;
  @IsOptional() @Text(4000, { blank: true }) mission?: string;
  @IsOptional() @Text(200_000, { blank: true }) declaration?: string;
  @IsOptional() @ListOf(Principle, { max: 100 }) principles?: Principle[];
  @IsOptional() @Text(4000, { blank: true }) note?: string;
  @IsOptional() @Id() by?: string;
}

export const readDirection = (file: string): DirectionFile =>
  readYamlFile(file, {
    noun: 'direction',
    printedBy: 'redress direction show',
    shape: DirectionFile,
    mistakesIn,
  });

function mistakesIn(contents: YAMLMap): Mistake[] {
  if (contents.get('principles') === '') contents.set('principles', new YAMLSeq());
  const principles = contents.get('principles');
  if (!isSeq(principles)) return wrongKeysIn(contents, DirectionFile);
  principles.items = principles.items.map(inLongForm);
  return [
    ...wrongKeysIn(contents, DirectionFile),
    ...principles.items.filter(isMap).flatMap((principle) => wrongKeysIn(principle, Principle)),
  ];
}

/** A principle may be just its title. */
function inLongForm(principle: unknown): unknown {
  if (!isScalar(principle)) return principle;
  const map = new YAMLMap();
  map.add(
    new Pair(Object.assign(new Scalar('title'), { source: 'title', range: principle.range }), principle),
  );
  return map;
}

function wrongKeysIn({ items }: YAMLMap, shape: DtoClass): Mistake[] {
  const known = [...fieldsOf(shape).keys()];
  return items.flatMap((pair) => {
    const [name, offset] = [nameOf(pair), offsetOf(pair.key)];
    if (!known.includes(name))
      return [{ offset, message: `${name} is not a known key. The keys here are ${known.join(', ')}` }];
    const isEmpty = !isNode(pair.value) || (isScalar(pair.value) && pair.value.value === null);
    return isEmpty ? [{ offset, message: `${name} has no value. Give it one, or remove the line` }] : [];
  });
}
