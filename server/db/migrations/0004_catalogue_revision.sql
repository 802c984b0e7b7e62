INSERT INTO catalogue_revision VALUES (gen_random_uuid());
--> statement-breakpoint
CREATE FUNCTION renew_catalogue_revision() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE catalogue_revision SET revision = gen_random_uuid();
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER renew_catalogue AFTER INSERT OR UPDATE OR DELETE OR TRUNCATE ON games
  FOR EACH STATEMENT EXECUTE FUNCTION renew_catalogue_revision();
--> statement-breakpoint
CREATE TRIGGER renew_catalogue AFTER INSERT OR UPDATE OR DELETE OR TRUNCATE ON vendors
  FOR EACH STATEMENT EXECUTE FUNCTION renew_catalogue_revision();
