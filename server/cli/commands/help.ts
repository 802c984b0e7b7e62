import { STAFF_COMMANDS } from '#server/staff/commands.ts';
import { commandList } from '../staff-help.ts';

export const HELP = `Usage: lantern <command>

  init [file]            Write a commented config file, lantern.jsonc
  start                  Serve the app and the gateway on one port
  shell <folder>         Write the branded app into a folder, for a static host
  restore <file>         Fill an empty database from a backup
    --identity <file>    The age key of an encrypted backup
  backup verify [file]   Restore a backup into a scratch database, and check its ledger; by default the newest
    --identity <file>    The age key of an encrypted backup
    --postgres           Make the scratch database on the server of DATABASE_URL, and not in a temporary folder
  locales init <code>    Write the .po files of a language to fill in, or add a new release's texts to them
  locales check [code]   Say how much is translated, and where a translation is broken
  openapi                Print the contract as an OpenAPI document
  check <url> [app-url]  Say where a gateway departs from the contract, by read-only calls
  --version              Print the release's number

For staff, each with --help and --json:

${commandList(STAFF_COMMANDS)}

Settings, from the environment:

  PORT                  4173
  HOST                  127.0.0.1
  DATA_DIR              ./lantern-data, where the embedded database lives
  DATABASE_URL          A PostgreSQL URL, used instead of the embedded database
  DATABASE_DIRECT_URL   The same database without its pooler, on which to listen for changes
  DATABASE_POOL_SIZE    10, the most connections that a process opens to PostgreSQL
  DATABASE_PREPARED_STATEMENTS
                        1 or 0; by default on, except behind a pooler
  DATABASE_TIMEOUT_SECONDS
                        10, how long a request waits for a connection or a statement
  LANTERN_CONFIG        The config file; ./lantern.jsonc if there is one
  LANTERN_DEMO          1 or 0; by default on only with the embedded database on loopback
  METRICS_PORT          Serves Prometheus metrics at /metrics; METRICS_HOST defaults to HOST
  LANTERN_LOG_REQUESTS  1 or 0; by default on, except in the demo
  LANTERN_PUBLIC_URL    The default of site.publicUrl
  LANTERN_TRUSTED_PROXIES
                        Addresses and ranges, between commas, that are added to site.trustedProxies
  LANTERN_SECRET        Encrypts the keys, seeds and authenticator keys in the database
  LANTERN_OLD_SECRET    The secret before it, for the start that changes it
  LANTERN_TOKEN         A session's token, with which "check" tries the member's calls too

Secrets of the services that the config names:

  SMS_AUTH_TOKEN, SMTP_URL, LINE_CLIENT_SECRET, GOOGLE_CLIENT_SECRET,
  FACEBOOK_CLIENT_SECRET, TELEGRAM_CLIENT_SECRET`;
