CREATE TABLE "import_mappings" (
	"kind" text NOT NULL,
	"name" text NOT NULL,
	"mapping" jsonb NOT NULL,
	CONSTRAINT "import_mappings_kind_name_pk" PRIMARY KEY("kind","name")
);
--> statement-breakpoint
CREATE TABLE "import_pieces" (
	"import_id" uuid NOT NULL,
	"is_picture" boolean NOT NULL,
	"name" text NOT NULL,
	"file_size" integer NOT NULL,
	"byte_offset" integer NOT NULL,
	"bytes" "bytea" NOT NULL,
	CONSTRAINT "import_pieces_import_id_is_picture_name_byte_offset_pk" PRIMARY KEY("import_id","is_picture","name","byte_offset")
);
--> statement-breakpoint
CREATE TABLE "imports" (
	"id" uuid PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"file_name" text NOT NULL,
	"staff_id" uuid NOT NULL,
	"author" text NOT NULL,
	"state" text DEFAULT 'uploading' NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"choices" jsonb NOT NULL,
	"language" text DEFAULT 'en' NOT NULL,
	"was_outdated" boolean DEFAULT false NOT NULL,
	"progress" jsonb,
	"report" jsonb,
	"updated_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "import_pieces" ADD CONSTRAINT "import_pieces_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;