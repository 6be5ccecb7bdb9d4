import { readFileSync } from 'node:fs';
import { ROUTES } from '@redress/api';
import { fieldsOf, schemaOfField } from '@redress/contracts';

const { paths } = JSON.parse(readFileSync('docs/openapi.json', 'utf8'));

const classIn = (message, type) => message?.content?.[type]?.schema.$ref?.split('/').at(-1);

function documented({ parameters, requestBody, responses }) {
  const [, success] = Object.entries(responses).find(([status]) => Number(status) < 400);
  return {
    query: Object.fromEntries(
      parameters
        .filter((parameter) => parameter.in === 'query')
        .map(({ name, required, schema }) => [name, { required, schema }]),
    ),
    body: classIn(requestBody, 'application/json'),
    answer: classIn(success, 'application/json'),
    events: classIn(success, 'text/event-stream'),
  };
}

const tabled = ({ query = class {}, body, answer, events }) => ({
  query: Object.fromEntries(
    [...fieldsOf(query)].map(([name, field]) => [
      name,
      { required: !field.optional, schema: schemaOfField(field) },
    ]),
  ),
  body: body?.name,
  answer: answer?.name,
  events: events?.name,
});

it("the client's table has the routes of the OpenAPI document, each with its query, body and answer", () => {
  const inDocument = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => [
      `${method.toUpperCase()} ${path}`,
      documented(operation),
    ]),
  );
  const inTable = Object.entries(ROUTES).map(([route, classes]) => [route, tabled(classes)]);
  expect(Object.fromEntries(inTable)).toEqual(Object.fromEntries(inDocument));
});
