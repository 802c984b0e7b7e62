CREATE TABLE "studio_players" (
	"id" text PRIMARY KEY NOT NULL,
	"server_seed" text NOT NULL,
	"next_server_seed" text NOT NULL,
	"revealed_server_seed" text,
	"client_seed" text NOT NULL,
	"nonce" integer NOT NULL,
	"last_round_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "studio_rounds" (
	"id" uuid PRIMARY KEY NOT NULL,
	"player_id" text NOT NULL,
	"session_id" text NOT NULL,
	"idempotency_key" text NOT NULL,
	"game_id" text NOT NULL,
	"currency" text NOT NULL,
	"stake" bigint NOT NULL,
	"server_seed" text NOT NULL,
	"client_seed" text NOT NULL,
	"nonce" integer NOT NULL,
	"status" text NOT NULL,
	"outcome" jsonb,
	"payout" bigint,
	"balance_after" bigint,
	"refusal" text,
	"started_at" timestamp with time zone NOT NULL,
	"closed_at" timestamp with time zone,
	CONSTRAINT "studio_rounds_outcome_needs_bet" CHECK (("studio_rounds"."outcome" is not null) = ("studio_rounds"."status" in ('paying', 'settled')))
);
--> statement-breakpoint
CREATE TABLE "studio_sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"started_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "studio_signing_keys" (
	"provider_id" text PRIMARY KEY NOT NULL,
	"public_key" text NOT NULL,
	"private_key" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "studio_rounds" ADD CONSTRAINT "studio_rounds_player_id_studio_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."studio_players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "studio_rounds" ADD CONSTRAINT "studio_rounds_session_id_studio_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."studio_sessions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "studio_rounds_idempotency" ON "studio_rounds" USING btree ("player_id","idempotency_key");--> statement-breakpoint
CREATE UNIQUE INDEX "studio_rounds_one_open" ON "studio_rounds" USING btree ("player_id") WHERE "studio_rounds"."closed_at" is null;--> statement-breakpoint
CREATE INDEX "studio_rounds_by_session" ON "studio_rounds" USING btree ("session_id");--> statement-breakpoint
CREATE INDEX "studio_rounds_recent" ON "studio_rounds" USING btree ("player_id","game_id","started_at");