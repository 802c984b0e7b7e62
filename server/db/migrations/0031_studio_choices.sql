ALTER TABLE "games" ADD COLUMN "studio_game" text;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "studio_theme" text;