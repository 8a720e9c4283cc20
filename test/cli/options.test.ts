import { expect, test } from 'vitest';
import { lanUrls, localUrl } from '../../src/cli/addresses';
import { readOptions, UsageError } from '../../src/cli/options';

const read = (line) => readOptions(line.split(' ').filter(Boolean));

test.each([
  ['', { host: '127.0.0.1', port: 4360, open: false, help: false }],
  ['--port 8080', { host: '127.0.0.1', port: 8080 }],
  ['--port=0 -o', { port: 0, open: true }],
  ['--host', { host: '0.0.0.0' }],
  ['--host -p 80', { host: '0.0.0.0', port: 80 }],
  ['--host 192.168.1.5', { host: '192.168.1.5' }],
  ['--host=::', { host: '::' }],
  ['-h', { help: true }],
])('reads "%s"', (line, options) => expect(read(line)).toMatchObject(options));

test.each([
  ['--port', 'from 0 to 65535.'],
  ['--port abc', 'not "abc"'],
  ['--port 65536', 'not "65536"'],
  ['--port -1', 'not "-1"'],
  ['--port 80.5', 'not "80.5"'],
  ['--port=', 'not ""'],
  ['--host=', 'empty address'],
  ['--prot 80', 'Unknown option --prot'],
  ['--open=no', '--open takes no value'],
  ['8080', 'Unexpected argument "8080"'],
])('refuses "%s"', (line, message) => {
  expect(() => read(line)).toThrow(UsageError);
  expect(() => read(line)).toThrow(message);
});

const interfaces = () => ({
  lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
  wifi: [
    { address: 'fe80::1', family: 'IPv6', internal: false },
    { address: '192.168.1.5', family: 'IPv4', internal: false },
  ],
  unplugged: [{ address: '169.254.7.7', family: 'IPv4', internal: false }],
  cable: [{ address: '10.0.0.2', family: 'IPv4', internal: false }],
});

test.each([
  ['127.0.0.1', 'http://127.0.0.1:81/', []],
  ['::1', 'http://[::1]:81/', []],
  ['10.0.0.2', 'http://10.0.0.2:81/', ['http://10.0.0.2:81/']],
  ['0.0.0.0', 'http://127.0.0.1:81/', ['http://192.168.1.5:81/', 'http://10.0.0.2:81/']],
  ['::', 'http://127.0.0.1:81/', ['http://192.168.1.5:81/', 'http://10.0.0.2:81/']],
])('names the addresses of a server on %s', (address, local, lan) => {
  expect(localUrl({ address, port: 81 })).toBe(local);
  expect(lanUrls({ address, port: 81 }, interfaces)).toEqual(lan);
});
