import { isAutomaticReply } from './automatic-replies';

it.each([
  'I am out of the office until 12 May.',
  "Thank you for your email. I'm currently on annual leave with limited access to email. I will reply when I return.",
  'Hello,\n\nI am away until Monday. For urgent matters, please contact orders@acme.example.\n\nThanks,',
  'Automatic reply: Your refund for order 1001\n\nBack on the 5th.',
  'Out of office: back on Monday',
  'This is an automated response. Please do not reply.',
  'We have received your message and will get back to you within two days. Your ticket number is 4411.',
  'Delivery Status Notification (Failure)\n550 5.1.1 User unknown',
  "Your message to jo@home.example couldn't be delivered.",
  'This mailbox is no longer monitored.',
])('takes %j for a robot', (text) => expect(isAutomaticReply(text)).toBe(true));

it.each([
  "I'm out of the office until Monday, so where is my parcel?",
  "I'm on holiday until the 9th so I can't post it before then",
  "Yes. I'm out of the office until Monday.",
  "I'm away this week. The lamp flickers.",
  "I'm away this week but the lamp flickers",
  "I'm on sick leave, your kettle scalded me",
  'Is this an automated reply',
  'This is an automated reply, I want a real person',
  'All I got was "we have received your message and will reply". That was in March.',
  'Undeliverable: that is what the tracking says',
  'Thank you for your email.',
  "I'll get back to you",
  '',
])('takes %j for a person', (text) => expect(isAutomaticReply(text)).toBe(false));
