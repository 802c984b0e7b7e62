// The baseline: a Hono route that sends, from memory, the bytes that it was started with.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';

const body = Buffer.from(process.argv[2], 'base64');
const headers = { 'Content-Type': 'application/json', 'Content-Encoding': 'br' };
const app = new Hono().get('*', () => new Response(body, { headers }));
serve({ fetch: app.fetch, port: 0, hostname: '127.0.0.1' }, ({ port }) =>
  console.log(`ready at http://127.0.0.1:${port}`),
);
