import * as v from 'valibot';
import { encryptionTo } from '#server/platform/backup/age.ts';
import { writeBackup } from '#server/platform/backup/write-backup.ts';
import { line } from '#server/platform/config/values.ts';
import { refuseFileErrors } from '#server/platform/operator-error.ts';
import { isUnderMaintenance, setMaintenance } from '#server/site/maintenance.ts';
import { pathArgument } from '../arguments.ts';
import { defineCommand } from '../command.ts';

const maintenanceCommand = defineCommand({
  name: 'maintenance',
  help: 'Close or open the site, on every replica at once',
  arguments: {
    state: {
      kind: 'word',
      help: 'on or off. Without it, says which it is',
      schema: v.optional(v.picklist(['on', 'off'], 'expected on or off')),
    },
  },
  async run({ state }, context) {
    if (state) await setMaintenance(context, state === 'on');
    return { maintenance: await isUnderMaintenance(context) };
  },
  print: ({ maintenance }) => [maintenance ? 'The site is under maintenance.' : 'The site is open.'],
});

const backupCommand = defineCommand({
  name: 'backup',
  isRead: true,
  help: 'Write the whole database to one file, as it stands at one moment. "backup verify" checks one',
  arguments: {
    file: pathArgument('A new file. It holds keys and password hashes'),
    recipient: {
      kind: 'option',
      help: "An age public key to encrypt it to, in place of the config's backups.recipients",
      // Checked here as well, so that a private key never reaches the staff log.
      schema: v.optional(
        v.pipe(line(4096), v.startsWith('age1', 'expected an age public key, which starts with age1')),
      ),
    },
  },
  snapshot: true,
  async run({ file, recipient }, context) {
    const { recipients } = context.config.backups;
    const encryption = await (recipient ? encryptionTo([recipient], '--recipient') : encryptionTo(recipients));
    const rows = await writeBackup(context, file, { encryption, isScheduled: false }).catch(refuseFileErrors);
    return { rows, file, isEncrypted: Boolean(recipient) || recipients.length > 0 };
  },
  print: ({ rows, file, isEncrypted }) => [`Wrote ${rows} rows to ${file}${isEncrypted ? ', encrypted with age' : ''}`],
});

export const siteCommands = [maintenanceCommand, backupCommand];
