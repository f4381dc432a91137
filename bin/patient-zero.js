#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import serveStatic from 'serve-static';

// Saves belong to an address, so the port never changes by itself.
const DEFAULT_PORT = 4280;
const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = '0.0.0.0';

const HELP = `Serves Patient Zero, six games for the browser.

Usage: patient-zero [--port NUMBER] [--host [ADDRESS]]

  -p, --port     The port to listen on (default ${DEFAULT_PORT}; 0 takes any free one).
                 A browser keeps its saves apart for each address and port.
      --host     The address to listen on (default ${LOOPBACK}). On its own it means
                 ${EVERY_INTERFACE}, which lets a tablet on your network in.
  -v, --version  Print the version.
  -h, --help     Print this.`;

function fail(message) {
  console.error(message);
  process.exit(1);
}

function readOptions(words) {
  const isBare = (index) => words[index + 1]?.startsWith('-') ?? true;
  const args = words.map((word, index) =>
    word === '--host' && isBare(index) ? `--host=${EVERY_INTERFACE}` : word,
  );
  const options = {
    port: { type: 'string', short: 'p', default: String(DEFAULT_PORT) },
    host: { type: 'string', default: LOOPBACK },
    version: { type: 'boolean', short: 'v' },
    help: { type: 'boolean', short: 'h' },
  };
  try {
    return parseArgs({ args, options }).values;
  } catch (error) {
    return fail(`${error.message}\nSee patient-zero --help.`);
  }
}

function addressesOf({ address, port }) {
  const ownAddresses = () =>
    Object.values(networkInterfaces())
      .flat()
      .filter(({ family }) => family === 'IPv4')
      .map((own) => own.address);
  const hosts = address === EVERY_INTERFACE || address === '::' ? ownAddresses() : [address];
  return hosts.map((host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`);
}

function serve({ port, host }) {
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    fail(`--port takes a number from 0 to 65535, not "${port}".`);
  if (host === '') fail('--host takes an address, not an empty text.');
  const dist = fileURLToPath(new URL('../dist', import.meta.url));
  if (!existsSync(dist)) fail('The game has not been built. Run npm run build first.');

  // Files are looked up on each request, so a new build is served without a restart.
  const sendFile = serveStatic(dist, { fallthrough: false });
  const server = createServer((request, response) =>
    sendFile(request, response, (error) => {
      if (response.headersSent) return response.destroy();
      response.writeHead(error?.status ?? 500, { ...error?.headers, 'Content-Length': 0 }).end();
    }),
  );
  server.on('error', ({ code, message }) => {
    if (code === 'EADDRINUSE')
      fail(`Port ${port} is already in use. Stop what is using it, or choose another with --port.`);
    fail(`Cannot listen on ${host}, port ${port}: ${message}`);
  });
  server.listen(Number(port), host, () => {
    console.log(`Patient Zero is running at ${addressesOf(server.address()).join(' and ')}`);
    console.log('Press Ctrl+C to stop.');
  });
}

const options = readOptions(process.argv.slice(2));
if (options.help) console.log(HELP);
else if (options.version)
  console.log(
    JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version,
  );
else serve(options);
