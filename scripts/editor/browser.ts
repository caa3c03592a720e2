import { chromium, type Browser } from 'playwright-core';
import { findProgram } from './programs';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // Nothing but the editor on loopback can be reached.
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'Chromium', 'Google Chrome'];
const MAC_FOLDERS = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS`);

export function launchBrowser(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? findProgram(NAMES, MAC_FOLDERS);
  if (!executablePath) throw new Error('Chromium was not found. Install it, or set CHROMIUM to its executable.');
  return chromium.launch({ executablePath, args: FLAGS });
}
