-- What has changed in the last minutes, for the open streams. It is no part of a backup, so it has its own schema.
CREATE SCHEMA IF NOT EXISTS live;
--> statement-breakpoint
CREATE UNLOGGED TABLE live.changes (
  audience text NOT NULL,
  topic text NOT NULL,
  transaction_id xid8 NOT NULL DEFAULT pg_current_xact_id(),
  changed_at timestamp with time zone NOT NULL DEFAULT clock_timestamp()
);
--> statement-breakpoint
CREATE INDEX changes_transaction ON live.changes (transaction_id);
--> statement-breakpoint
CREATE INDEX changes_audience ON live.changes (audience, changed_at);
--> statement-breakpoint
CREATE FUNCTION live.note_statement() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_ARGV[0] = 'member' THEN
    INSERT INTO live.changes (audience, topic) SELECT DISTINCT member_id::text, TG_ARGV[1] FROM changed;
  ELSE
    INSERT INTO live.changes (audience, topic) SELECT TG_ARGV[0], TG_ARGV[1] FROM changed LIMIT 1;
  END IF;
  IF FOUND THEN NOTIFY live_changes; END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
-- The audience is 'everyone', 'staff', or 'member' for whoever the rows' member_id names.
CREATE PROCEDURE live.watch(watched regclass, audience text, topic text) LANGUAGE plpgsql AS $$
DECLARE
  operation text;
BEGIN
  FOREACH operation IN ARRAY ARRAY['insert', 'update', 'delete'] LOOP
    EXECUTE format(
      'CREATE TRIGGER %I AFTER %s ON %s REFERENCING %s TABLE AS changed
        FOR EACH STATEMENT EXECUTE FUNCTION live.note_statement(%L, %L)',
      concat_ws('_', 'tell', audience, operation), operation, watched,
      CASE operation WHEN 'delete' THEN 'OLD' ELSE 'NEW' END, audience, topic);
  END LOOP;
END $$;
--> statement-breakpoint
DO $$ BEGIN
  CALL live.watch('site_switches', 'everyone', 'status');
  CALL live.watch('setting_overrides', 'everyone', 'all');
  CALL live.watch('announcements', 'everyone', 'announcements');
  CALL live.watch('banners', 'everyone', 'banners');
  CALL live.watch('help_entries', 'everyone', 'help');
  CALL live.watch('promotions', 'everyone', 'promotions');
  CALL live.watch('promotion_tabs', 'everyone', 'promotions');
  CALL live.watch('games', 'everyone', 'games');
  CALL live.watch('vendors', 'everyone', 'games');
  CALL live.watch('classifications', 'everyone', 'games');
  CALL live.watch('inbox_messages', 'member', 'inbox');
  CALL live.watch('chat_messages', 'member', 'chat');
  CALL live.watch('tickets', 'member', 'tickets');
  CALL live.watch('promotion_claims', 'member', 'rewards');
  CALL live.watch('reward_claims', 'member', 'rewards');
  CALL live.watch('raffle_winners', 'member', 'rewards');
  CALL live.watch('chat_threads', 'staff', 'chats');
  CALL live.watch('promotion_claims', 'staff', 'applications');
  CALL live.watch('adjustments', 'staff', 'adjustments');
  CALL live.watch('broadcasts', 'staff', 'messages');
END $$;
--> statement-breakpoint
-- Transactions that notify commit one at a time. So play does not, and the gateway notifies for it afterwards.
CREATE FUNCTION live.note_entries() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO live.changes (audience, topic)
    SELECT DISTINCT member_id::text, 'balance' FROM changed WHERE member_id IS NOT NULL;
  IF EXISTS (SELECT FROM changed WHERE category NOT IN ('stake', 'win')) THEN NOTIFY live_changes; END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER tell_member_insert AFTER INSERT ON ledger_entries REFERENCING NEW TABLE AS changed
  FOR EACH STATEMENT EXECUTE FUNCTION live.note_entries();
--> statement-breakpoint
CREATE TRIGGER tell_member_delete AFTER DELETE ON sessions REFERENCING OLD TABLE AS changed
  FOR EACH STATEMENT EXECUTE FUNCTION live.note_statement('member', 'session');
--> statement-breakpoint
CREATE TRIGGER tell_staff_delete AFTER DELETE ON staff_sessions REFERENCING OLD TABLE AS changed
  FOR EACH STATEMENT EXECUTE FUNCTION live.note_statement('staff', 'session');
--> statement-breakpoint
-- For a table of which only some columns matter. The first argument is the audience, or the column that holds it.
CREATE FUNCTION live.note_row() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO live.changes (audience, topic) VALUES (coalesce(to_jsonb(NEW) ->> TG_ARGV[0], TG_ARGV[0]), TG_ARGV[1]);
  NOTIFY live_changes;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER tell_member_update AFTER UPDATE OF token_hash ON sessions
  FOR EACH ROW EXECUTE FUNCTION live.note_row('member_id', 'session');
--> statement-breakpoint
CREATE TRIGGER tell_staff_update AFTER UPDATE OF role, removed_at ON staff_accounts
  FOR EACH ROW EXECUTE FUNCTION live.note_row('staff', 'session');
--> statement-breakpoint
CREATE TRIGGER tell_everyone_update AFTER UPDATE OF drawn_at ON raffles
  FOR EACH ROW EXECUTE FUNCTION live.note_row('everyone', 'raffles');
