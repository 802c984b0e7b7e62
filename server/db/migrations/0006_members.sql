CREATE TABLE "contract_payments" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "contract_payments_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"contract_id" bigint NOT NULL,
	"member_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"starts_at" timestamp with time zone NOT NULL,
	"ends_at" timestamp with time zone NOT NULL,
	"turnover" bigint NOT NULL,
	"net" bigint NOT NULL,
	"active_members" integer NOT NULL,
	"rate_basis_points" integer NOT NULL,
	"amount" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "game_rounds" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "game_rounds_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" uuid NOT NULL,
	"affiliate_code" text NOT NULL,
	"day" date NOT NULL,
	"stake" bigint NOT NULL,
	"won" bigint NOT NULL,
	"provider" text NOT NULL,
	"game_id" text NOT NULL,
	"round_id" text NOT NULL,
	"bets" integer NOT NULL,
	"open_bets" integer NOT NULL,
	"started_at" timestamp with time zone NOT NULL,
	CONSTRAINT "game_rounds_once" UNIQUE("member_id","provider","game_id","round_id")
);
--> statement-breakpoint
CREATE TABLE "play_days" (
	"member_id" uuid NOT NULL,
	"affiliate_code" text NOT NULL,
	"day" date NOT NULL,
	"stake" bigint NOT NULL,
	"won" bigint NOT NULL,
	"rounds" integer NOT NULL,
	CONSTRAINT "play_days_member_id_day_pk" PRIMARY KEY("member_id","day")
);
--> statement-breakpoint
CREATE TABLE "rebates" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rebates_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" uuid NOT NULL,
	"idempotency_key" text NOT NULL,
	"turnover" bigint NOT NULL,
	"staked_up_to" bigint NOT NULL,
	"rate_basis_points" integer NOT NULL,
	"amount" bigint NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "rebates_once" UNIQUE("member_id","idempotency_key")
);
--> statement-breakpoint
CREATE TABLE "reward_claims" (
	"member_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"reward_id" text NOT NULL,
	"place" integer DEFAULT 0 NOT NULL,
	"amount" bigint NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "reward_claims_member_id_kind_reward_id_pk" PRIMARY KEY("member_id","kind","reward_id")
);
--> statement-breakpoint
CREATE TABLE "safer_play" (
	"member_id" uuid PRIMARY KEY NOT NULL,
	"limits" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"break_kind" text,
	"break_until" timestamp with time zone,
	"reminder_minutes" integer DEFAULT 0 NOT NULL,
	"sitting_since" timestamp with time zone,
	"last_active_at" timestamp with time zone,
	"checked_at" timestamp with time zone
);
--> statement-breakpoint
DROP INDEX "ledger_entries_member";--> statement-breakpoint
ALTER TABLE "agent_contracts" ADD COLUMN "unpaid_from" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "closed_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "browser" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "system" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "social_logins" ADD COLUMN "referrer_id" uuid;--> statement-breakpoint
ALTER TABLE "social_logins" ADD COLUMN "link_member_id" uuid;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "category" text;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "created_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "balance_after" bigint;--> statement-breakpoint
ALTER TABLE "ledger_entries" ADD COLUMN "category_total" bigint;--> statement-breakpoint
ALTER TABLE "contract_payments" ADD CONSTRAINT "contract_payments_contract_id_agent_contracts_id_fk" FOREIGN KEY ("contract_id") REFERENCES "public"."agent_contracts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contract_payments" ADD CONSTRAINT "contract_payments_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "game_rounds" ADD CONSTRAINT "game_rounds_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "play_days" ADD CONSTRAINT "play_days_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rebates" ADD CONSTRAINT "rebates_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reward_claims" ADD CONSTRAINT "reward_claims_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "safer_play" ADD CONSTRAINT "safer_play_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "contract_payments_once" ON "contract_payments" USING btree ("contract_id","starts_at");--> statement-breakpoint
CREATE INDEX "contract_payments_member" ON "contract_payments" USING btree ("member_id","starts_at");--> statement-breakpoint
CREATE INDEX "contract_payments_kind" ON "contract_payments" USING btree ("member_id","kind","starts_at");--> statement-breakpoint
CREATE INDEX "game_rounds_member" ON "game_rounds" USING btree ("member_id","started_at","id");--> statement-breakpoint
CREATE INDEX "game_rounds_downline" ON "game_rounds" USING btree ("affiliate_code","started_at") WHERE "game_rounds"."affiliate_code" <> '';--> statement-breakpoint
CREATE INDEX "play_days_downline" ON "play_days" USING btree ("affiliate_code","day");--> statement-breakpoint
CREATE INDEX "rebates_member" ON "rebates" USING btree ("member_id","id");--> statement-breakpoint
CREATE INDEX "agent_contracts_member" ON "agent_contracts" USING btree ("member_id","kind","id");--> statement-breakpoint
CREATE INDEX "agent_contracts_unpaid" ON "agent_contracts" USING btree ("unpaid_from");--> statement-breakpoint
CREATE INDEX "members_referrer" ON "members" USING btree ("referrer_id","created_at","id");--> statement-breakpoint
CREATE INDEX "members_closed_with_number" ON "members" USING btree ("id") WHERE "members"."closed_at" is not null and "members"."mobile" is not null;--> statement-breakpoint
CREATE INDEX "inbox_messages_unread" ON "inbox_messages" USING btree ("member_id") WHERE "inbox_messages"."read_at" is null;--> statement-breakpoint
CREATE INDEX "ledger_entries_category" ON "ledger_entries" USING btree ("member_id","category","created_at","id");--> statement-breakpoint
CREATE INDEX "ledger_entries_member" ON "ledger_entries" USING btree ("member_id","created_at","id");--> statement-breakpoint
ALTER TABLE "social_identities" ADD CONSTRAINT "social_identities_one_each" UNIQUE("member_id","provider");