import { isFromRobot, openingOf, shortened } from './incoming';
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

it('reads the words of an HTML mail that has a photo, attached or pasted', async () => {
  const html = `<p>It caught fire</p><img src="data:image/png;base64,${'A'.repeat(1_500_000)}">`;
  const parts = [
    '--b',
    'Content-Type: text/html',
    '',
    html,
    '--b',
    'Content-Type: image/png',
    '',
    'x',
    '--b--',
  ];
  const mail = await mailWith([FROM, 'Content-Type: multipart/mixed; boundary=b'], parts.join('\r\n'));
  expect([mail.text, mail.files.length]).toEqual(['It caught fire', 1]);
});

it('sees into a mail that is attached', async () => {
  const inner = `Content-Transfer-Encoding: base64\r\n\r\n${Buffer.from('a hidden link').toString('base64')}`;
  const parts = [
    '--b',
    'Content-Type: message/rfc822',
    'Content-Disposition: attachment',
    '',
    inner,
    '--b--',
  ];
  expect(
    (await mailWith([FROM, 'Content-Type: multipart/mixed; boundary=b'], parts.join('\r\n'))).everything,
  ).toContain('a hidden link');
});

it('says where it cuts a long mail', () =>
  expect(shortened('a'.repeat(5000))).toMatch(/^(?=[^]{4000}$)a+\n\[Cut short/));
