import { defineConfig } from 'drizzle-kit';

// Paths are relative to the repository's root, where drizzle-kit is run.
export default defineConfig({
  dialect: 'postgresql',
  schema: './studio/server/schema.ts',
  out: './studio/server/migrations',
});
