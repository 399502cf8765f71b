/** The host's side of the library's decoder, which must not depend on where chunks are cut. */
import assert from "node:assert/strict";
import { test } from "node:test";

import { decodingImports } from "../dist/decoding.js";

const memory = new Uint8Array(1024);
const host = decodingImports(() => memory.buffer);
const OUT = 512;

function open(name) {
  return host.open(0, new TextEncoder().encodeInto(name, memory).written);
}

function decodes(name, hex, expected) {
  const handle = open(name);
  const bytes = Buffer.from(hex.replaceAll(" ", ""), "hex");
  memory.set(bytes);
  for (let chunk = 1; chunk <= bytes.length; chunk++) {
    let written = 0;
    for (let at = 0; at < bytes.length; at += chunk) {
      const length = Math.min(chunk, bytes.length - at);
      written += host.decode(handle, at, length, +(at + chunk >= bytes.length), OUT + written, 64);
    }
    assert.equal(Buffer.from(memory.buffer, OUT, written).toString(), expected, name);
  }
  host.close(handle);
}

test("Unicode is read in both byte orders, with its mark", () => {
  decodes("utf-16le", "fffe e900 3dd8 00de", "\ufeffé😀");
  decodes("UTF-16BE", "feff 00e9 d83d de00", "\ufeffé😀");
  decodes("utf-32le", "fffe0000 e9000000 00f60100", "\ufeffé😀");
  decodes("UTF-32BE", "0000feff 000000e9 0001f600", "\ufeffé😀");
});

test("code pages are known by name, and other names are refused", () => {
  decodes("windows-1252", "80 85 e9", "€…é");
  decodes("gbk", "31 cafd b6c0", "1数独");
  assert.equal(open("klingon"), 0);
  assert.equal(open(""), 0);
});

test("invalid bytes and a cut-off end are marked", () => {
  decodes("utf-16le", "3dd8 7900 7a", "\ufffdy\ufffd");
  decodes("utf-32be", "00110000 00000078 0000d800 0000", "\ufffdx\ufffd\ufffd");
});
