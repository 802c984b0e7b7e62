CREATE TABLE "studio_draw_secrets" (
	"provider_id" text PRIMARY KEY NOT NULL,
	"secret" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "studio_jackpot" (
	"provider_id" text PRIMARY KEY NOT NULL,
	"amount" bigint NOT NULL
);
--> statement-breakpoint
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
	"rules_id" text NOT NULL,
	"bet" text NOT NULL,
	"stake" bigint NOT NULL,
	"jackpot_share" bigint NOT NULL,
	"draw_index" integer,
	"draws_at" timestamp with time zone,
	"server_seed" text NOT NULL,
	"client_seed" text NOT NULL,
	"nonce" integer NOT NULL,
	"status" text NOT NULL,
	"picks" jsonb,
	"payout" bigint,
	"jackpot_win" bigint DEFAULT 0 NOT NULL,
	"balance_after" bigint,
	"refusal" text,
	"refusal_message" text,
	"started_at" timestamp with time zone NOT NULL,
	"closed_at" timestamp with time zone,
	CONSTRAINT "studio_rounds_outcome_needs_bet" CHECK (("studio_rounds"."picks" is not null) = ("studio_rounds"."status" in ('waiting', 'paying', 'settled')))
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
CREATE UNIQUE INDEX "studio_rounds_one_in_hand" ON "studio_rounds" USING btree ("player_id") WHERE "studio_rounds"."closed_at" is null and ("studio_rounds"."draw_index" is null or "studio_rounds"."picks" is null);--> statement-breakpoint
CREATE INDEX "studio_rounds_open" ON "studio_rounds" USING btree ("player_id") WHERE "studio_rounds"."closed_at" is null;--> statement-breakpoint
CREATE INDEX "studio_rounds_by_session" ON "studio_rounds" USING btree ("session_id");--> statement-breakpoint
CREATE INDEX "studio_rounds_recent" ON "studio_rounds" USING btree ("player_id","game_id","started_at");