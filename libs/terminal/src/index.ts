export { failOnLostOutput } from './lost-output';
export { write, writeLines } from './output';
export { clearBar, counted, drawBar } from './progress';
export { print, printable, printableJson, speech, styled } from './text';
