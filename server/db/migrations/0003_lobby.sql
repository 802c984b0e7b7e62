CREATE TABLE "kept_games" (
	"member_id" uuid NOT NULL,
	"list" text NOT NULL,
	"node_id" text NOT NULL,
	"kept_at" timestamp with time zone NOT NULL,
	CONSTRAINT "kept_games_member_id_list_node_id_pk" PRIMARY KEY("member_id","list","node_id")
);
--> statement-breakpoint
CREATE TABLE "catalogue_revision" (
	"revision" uuid NOT NULL
);
--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "free_play" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "lotto_mode" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "leads_to" text;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "disabled" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "vendors" ADD COLUMN "free_play" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "kept_games" ADD CONSTRAINT "kept_games_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;