import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { QrCode } from '../../src/ui/share/QrCode';
import { isPrivate, parseSiteAddress } from '../../src/ui/share/siteAddress';

test.each([
  ['school.example/circles/', 'https://school.example/circles/'],
  [' https://school.example/c/#/blast?r=2 ', 'https://school.example/c/'],
  ['192.168.1.5:4173', 'http://192.168.1.5:4173/'],
  ['javascript:alert(1)', undefined],
  ['my school', undefined],
  ['', undefined],
])('the site address “%s” is %s', (text, address) => {
  expect(parseSiteAddress(text)).toBe(address);
});

test('localhost and files are private', () => {
  const own = [
    'http://localhost:4173/',
    'http://127.0.0.1/',
    'http://[::1]:80/',
    'file:///E:/circle-lab.html',
  ];
  expect([...own, 'http://192.168.1.5/', 'https://localhost.example/'].filter(isPrivate)).toEqual(own);
});

test('the longest link gets a QR code, and a longer one says why not', () => {
  const { rerender } = render(<QrCode link={'a'.repeat(2953)} />);
  expect(screen.getByRole('button').querySelector('svg').getAttribute('viewBox')).toBe('0 0 185 185');
  rerender(<QrCode link={'a'.repeat(2954)} />);
  expect(screen.getByText(/too long for a QR code/)).toBeDefined();
});
