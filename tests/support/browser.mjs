import { chromium } from 'playwright-core';
import { findChromium } from '../../scripts/lib/programs.mjs';

const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
const OFFLINE = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];

export function launchChromium(...args) {
  return chromium.launch({ executablePath: findChromium(), args: [...SOFTWARE_WEBGL, ...OFFLINE, ...args] });
}
