ALTER TABLE "studio_rounds" DROP CONSTRAINT "studio_rounds_outcome_needs_bet";--> statement-breakpoint
DROP INDEX "studio_rounds_one_in_hand";--> statement-breakpoint
ALTER TABLE "studio_rounds" ADD COLUMN "actions" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "studio_rounds" ADD COLUMN "ends_at" timestamp with time zone;--> statement-breakpoint
CREATE UNIQUE INDEX "studio_rounds_one_in_hand" ON "studio_rounds" USING btree ("player_id") WHERE "studio_rounds"."closed_at" is null and "studio_rounds"."ends_at" is null and ("studio_rounds"."draw_index" is null or "studio_rounds"."picks" is null);--> statement-breakpoint
ALTER TABLE "studio_rounds" ADD CONSTRAINT "studio_rounds_outcome_needs_bet" CHECK (("studio_rounds"."picks" is not null) = ("studio_rounds"."status" in ('playing', 'waiting', 'paying', 'settled')));