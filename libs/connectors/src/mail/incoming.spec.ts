import { isFromRobot, openingOf, replyOf, shortened } from './incoming';
import { parseMail } from './incoming.mapper';

const mailWith = (headers: string[], body: string | Buffer = 'Hello') =>
  parseMail(Buffer.concat([Buffer.from(`${headers.join('\r\n')}\r\n\r\n`), Buffer.from(body)]));
const FROM = 'From: Ana <ana@example.com>';

it.each([
  [[FROM], false],
  [[FROM, 'Auto-Submitted: no'], false],
  [[FROM, 'Return-Path: <ana@example.com>'], false],
  [[FROM, 'AUTO-SUBMITTED: auto-replied (vacation)'], true],
  [[FROM, 'Return-Path: <>'], true],
  [[FROM, 'Precedence: Bulk'], true],
  [[FROM, 'List-Id: <news.example.com>'], true],
  [[FROM, 'Content-Type: multipart/report;', ' report-type=disposition-notification; boundary=x'], true],
  [['From: MAILER-DAEMON@example.com'], true],
  [['From: no-reply+1@example.com'], true],
  [['From: Help@shop.example'], true],
])('%j is from a robot: %s', async (headers, isRobot) =>
  expect(isFromRobot(await mailWith(headers), 'help@shop.example')).toBe(isRobot),
);

it.each([[['From: a@example.com, b@example.com']], [[FROM, 'From: b@example.com']], [['Subject: x']]])(
  '%j names no one sender',
  async (headers) => expect((await mailWith(headers)).from).toBeUndefined(),
);

it('reads old encodings, HTML alone, and a subject that holds a line break', async () => {
  const headers = [
    FROM,
    'Subject: =?utf-8?q?Order_7=0D=0ABcc:_x?=',
    'Content-Type: text/html; charset=windows-1252',
  ];
  const mail = await mailWith(headers, Buffer.from('<p>The caf\xE9 mug is <b>broken</b></p>', 'latin1'));
  expect(openingOf(mail)).toBe('Order 7 Bcc: x\n\nThe café mug is broken');
});

it('lists what a mail answers, the nearest first, whether it names one or several', async () => {
  expect((await mailWith([FROM, 'References: <a@x>'])).references).toEqual(['<a@x>']);
  expect((await mailWith([FROM, 'References: <a@x>', ' <b@x>', 'In-Reply-To: <c@x>'])).references).toEqual([
    '<c@x>',
    '<b@x>',
    '<a@x>',
  ]);
});

it('keeps an answer below a long quote, and says where it cuts', async () => {
  expect(replyOf(await mailWith([FROM], `${'> quoted\r\n'.repeat(900)}\r\nThe blue one`))).toBe(
    'The blue one',
  );
  expect(shortened('a'.repeat(5000))).toMatch(/^(?=[^]{4000}$)a+\n\[Cut short/);
});
