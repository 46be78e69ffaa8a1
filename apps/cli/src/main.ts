#!/usr/bin/env node
import { VERSION } from './dist.ts';
import { reportFailure } from './output.ts';
import { program } from './program.ts';

program.version(VERSION);
// Commander's own default command would take a mistyped one for an argument of `serve`, and suggest nothing.
const args = process.argv.slice(2);
const hasCommand = /^(?:[^-]|-h$|--help$|-V$|--version$)/.test(args[0] ?? '');
await program.parseAsync(hasCommand ? args : ['serve', ...args], { from: 'user' }).catch(reportFailure);
