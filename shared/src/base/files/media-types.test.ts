import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { withSafeType } from './media-types';

const typeOf = (type) => withSafeType(new Blob(['<script>alert(1)</script>'], { type })).type;

test("a device's copy of a file keeps only a type in which nothing runs", () => {
  for (const type of ['image/jpeg', 'application/pdf', 'audio/webm;codecs=opus'])
    assert.is(typeOf(type), type);
  const active = [
    '',
    'text/html',
    'image/svg+xml',
    'application/xml',
    'audio/x+xml',
    'image/png;a,text/html',
  ];
  for (const type of active) assert.is(typeOf(type), 'application/octet-stream');
});

test.run();
