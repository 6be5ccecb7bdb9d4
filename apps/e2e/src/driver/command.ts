export { Command } from '@redress/testing';
