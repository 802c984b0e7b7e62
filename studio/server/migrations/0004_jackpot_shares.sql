CREATE TABLE "studio_jackpot_shares" (
	"slot" integer PRIMARY KEY NOT NULL,
	"amount" bigint NOT NULL
);
