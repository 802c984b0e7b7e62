import { and, eq, ne } from 'drizzle-orm';
import { Refusal } from '#server/platform/http/refusal.ts';
import { storable } from '../calls/log-call.ts';
import type { OfficeContext, StaffInput } from '../calls/staff-handlers.ts';
import { assertMayImport } from './import-roles.ts';
import { importMappings as mappings } from './tables.ts';

/** For each kind. */
const MAX_MAPPINGS = 100;

export async function listMappings({ kind }: StaffInput<'staffImportMappings'>, { db, staff }: OfficeContext) {
  assertMayImport(staff, kind);
  const { name, mapping } = mappings;
  return { mappings: await db.select({ name, mapping }).from(mappings).where(eq(mappings.kind, kind)).orderBy(name) };
}

export async function saveMapping(given: StaffInput<'staffSaveImportMapping'>, { db, staff }: OfficeContext) {
  const { kind, name, mapping } = storable(given);
  assertMayImport(staff, kind);
  if ((await db.$count(mappings, and(eq(mappings.kind, kind), ne(mappings.name, name)))) >= MAX_MAPPINGS) {
    throw new Refusal('staff.too_many_mappings', `There are ${MAX_MAPPINGS} mappings for ${kind}. Delete one first.`);
  }
  await db
    .insert(mappings)
    .values({ kind, name, mapping })
    .onConflictDoUpdate({ target: [mappings.kind, mappings.name], set: { mapping } });
  return null;
}

export async function deleteMapping({ kind, name }: StaffInput<'staffDeleteImportMapping'>, context: OfficeContext) {
  assertMayImport(context.staff, kind);
  await context.db.delete(mappings).where(and(eq(mappings.kind, kind), eq(mappings.name, name)));
  return null;
}
