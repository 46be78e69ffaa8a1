import { defineConfig } from 'drizzle-kit';

export default defineConfig({
  dialect: 'postgresql',
  schema: './src/repository/postgres/schema.ts',
  out: './src/repository/postgres/postgres-migrations',
});
