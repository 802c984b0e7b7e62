CREATE TABLE "media" (
	"name" text PRIMARY KEY NOT NULL,
	"webp" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "site_switches" (
	"name" text PRIMARY KEY NOT NULL,
	"is_on" boolean NOT NULL
);
--> statement-breakpoint
CREATE TRIGGER renew_catalogue AFTER INSERT OR UPDATE OR DELETE OR TRUNCATE ON classifications
  FOR EACH STATEMENT EXECUTE FUNCTION renew_catalogue_revision();
