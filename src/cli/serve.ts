import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { Refusal } from '../project/refusal.ts';
import { type Command, readArguments, wholeNumber } from './arguments.ts';
import { warn } from './files.ts';

const LOOPBACK = '127.0.0.1';
/** A browser keeps projects by address, so the usual port must never change. */
const USUAL_PORT = 8437;
const SITE = fileURLToPath(new URL('../dist/', import.meta.url));
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

const listen = (server: Server, port: number) =>
  new Promise<void>((resolve, reject) => {
    server.once('error', ({ code, message }: NodeJS.ErrnoException) => {
      const cause = code === 'EADDRINUSE' ? 'another program is using it, perhaps Thaler itself' : message;
      reject(new Refusal(`Cannot serve on port ${port}: ${cause}. Choose another with --port.`));
    });
    server.listen(port, LOOPBACK, resolve);
  });

function openInBrowser(address: string): void {
  spawn(OPENERS[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => warn('No browser could be started. Open the address yourself.'))
    .unref();
}

export const serve: Command = {
  usage: 'serve [--port N] [--open]',
  summary: 'serves the editor on this computer and prints its address',
  async run(words) {
    const options = { port: { type: 'string', default: String(USUAL_PORT) }, open: { type: 'boolean' } } as const;
    const { values } = readArguments(serve, words, options, 0);
    const port = wholeNumber('port', values.port, 65_535);
    if (!existsSync(`${SITE}index.html`))
      throw new Refusal('The editor has not been built. Run "npm run build" first.');
    // With `dev` it looks at the folder for each request, and so outlives a new build.
    const site = sirv(SITE, { dev: true, etag: true });
    const server = createServer((request, response) => site(request, response));
    await listen(server, port);
    const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
    console.log(`Thaler is at ${address}`);
    if (values.open) openInBrowser(address);
  },
};
