CREATE TABLE "app_errors" (
	"release" text NOT NULL,
	"platform" text NOT NULL,
	"fingerprint" text NOT NULL,
	"name" text NOT NULL,
	"phrase" text NOT NULL,
	"screen" text NOT NULL,
	"frames" text[] NOT NULL,
	"count" integer NOT NULL,
	"last_day" date NOT NULL,
	CONSTRAINT "app_errors_release_platform_fingerprint_pk" PRIMARY KEY("release","platform","fingerprint")
);
--> statement-breakpoint
CREATE TABLE "app_measures" (
	"release" text NOT NULL,
	"day" date NOT NULL,
	"platform" text NOT NULL,
	"measure" text NOT NULL,
	"bucket" integer NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "app_measures_release_day_platform_measure_bucket_pk" PRIMARY KEY("release","day","platform","measure","bucket")
);
--> statement-breakpoint
CREATE TABLE "app_releases" (
	"name" text PRIMARY KEY NOT NULL,
	"first_seen_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ledger_checks" (
	"is_last" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"checked_at" timestamp with time zone NOT NULL,
	"broken_rules" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "app_errors" ADD CONSTRAINT "app_errors_release_app_releases_name_fk" FOREIGN KEY ("release") REFERENCES "public"."app_releases"("name") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "app_measures" ADD CONSTRAINT "app_measures_release_app_releases_name_fk" FOREIGN KEY ("release") REFERENCES "public"."app_releases"("name") ON DELETE cascade ON UPDATE no action;