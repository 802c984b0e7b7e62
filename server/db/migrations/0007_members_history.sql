-- Fills the new columns and tables from what was played before them. No amount changes.
ALTER TABLE ledger_entries DISABLE TRIGGER append_only;
--> statement-breakpoint
WITH sorted AS (
  SELECT e.id, e.member_id, e.amount, t.created_at,
    CASE t.kind WHEN 'bet' THEN 'stake' WHEN 'rollback' THEN 'stake' WHEN 'win' THEN 'win'
      WHEN 'trial_end' THEN 'withdrawal' ELSE 'reward' END AS category
  FROM ledger_entries e JOIN ledger_transactions t ON t.id = e.transaction_id
  WHERE e.member_id IS NOT NULL
), summed AS (
  SELECT id, category,
    max(created_at) OVER (PARTITION BY member_id ORDER BY id) AS created_at,
    sum(amount) OVER (PARTITION BY member_id ORDER BY id) AS balance_after,
    sum(amount) OVER (PARTITION BY member_id, category ORDER BY id) AS category_total
  FROM sorted
)
UPDATE ledger_entries e
SET category = s.category, created_at = s.created_at, balance_after = s.balance_after, category_total = s.category_total
FROM summed s WHERE s.id = e.id;
--> statement-breakpoint
ALTER TABLE ledger_entries ENABLE TRIGGER append_only;
--> statement-breakpoint
-- A migration cannot read the brand's time zone, so these rounds take the default one's days.
INSERT INTO game_rounds (member_id, affiliate_code, provider, game_id, round_id, started_at, day, stake, won, bets, open_bets)
SELECT b.member_id, m.affiliate_code, b.provider, coalesce(b.game_id, ''), coalesce(b.round_id, ''),
  min(b.created_at), (min(b.created_at) AT TIME ZONE 'Asia/Bangkok')::date,
  coalesce(sum(b.amount) FILTER (WHERE s.rollbacks = 0), 0), sum(s.won),
  count(*) FILTER (WHERE s.rollbacks = 0), count(*) FILTER (WHERE s.answers = 0)
FROM provider_transactions b
JOIN members m ON m.id = b.member_id
CROSS JOIN LATERAL (
  SELECT count(*) AS answers, count(*) FILTER (WHERE kind = 'rollback') AS rollbacks, coalesce(sum(amount), 0) AS won
  FROM provider_transactions
  WHERE provider = b.provider AND bet_transaction_id = b.transaction_id AND member_id = b.member_id AND kind <> 'bet'
) s
WHERE b.kind = 'bet'
GROUP BY 1, 2, 3, 4, 5
ORDER BY 6;
--> statement-breakpoint
INSERT INTO play_days (member_id, affiliate_code, day, stake, won, rounds)
SELECT member_id, affiliate_code, day, sum(stake), sum(won), count(*) FILTER (WHERE bets > 0)
FROM game_rounds GROUP BY 1, 2, 3;
