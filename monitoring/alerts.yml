# Alert rules for Prometheus. Each has an entry in docs/monitoring.md.
groups:
  - name: lantern
    rules:
      - alert: LanternDown
        expr: up{job="lantern"} == 0 or absent(up{job="lantern"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: A replica does not answer Prometheus.
          runbook: docs/monitoring.md#lanterndown

      - alert: LanternDatabaseDown
        expr: lantern_database_up == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: A replica gets no answer from its database.
          runbook: docs/monitoring.md#lanterndatabasedown

      - alert: LanternLedgerBroken
        expr: max without (instance) (lantern_ledger_broken_rules) > 0
        labels: { severity: critical }
        annotations:
          summary: The ledger does not add up.
          runbook: docs/monitoring.md#lanternledgerbroken

      - alert: LanternCallsFailing
        expr: |
          sum without (instance, outcome) (increase(lantern_calls_total{outcome="server.error"}[10m])) >= 5
          and
          sum without (instance, outcome) (rate(lantern_calls_total{outcome="server.error"}[10m]))
            / sum without (instance, outcome) (rate(lantern_calls_total[10m])) > 0.02
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Over 2% of the calls to {{ $labels.call }} fail.
          runbook: docs/monitoring.md#lanterncallsfailing

      - alert: LanternCallsSlow
        expr: |
          histogram_quantile(0.95, sum without (instance) (rate(lantern_call_duration_seconds_bucket{call!~"staff.*"}[5m]))) > 1
          and
          sum without (instance) (increase(lantern_call_duration_seconds_count[5m])) >= 30
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Over 5% of the calls to {{ $labels.call }} take more than a second.
          runbook: docs/monitoring.md#lanterncallsslow

      - alert: LanternRefusingCalls
        expr: sum without (call, outcome) (increase(lantern_calls_total{outcome="server.busy"}[5m])) >= 30
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: A replica is too busy, and refuses calls.
          runbook: docs/monitoring.md#lanternrefusingcalls

      - alert: LanternQueueFilling
        expr: avg_over_time(lantern_queue_places_taken[5m]) / lantern_queue_places_limit > 0.7
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The queue "{{ $labels.queue }}" is over 70% full.
          runbook: docs/monitoring.md#lanternqueuefilling

      - alert: LanternPoolExhausted
        expr: quantile_over_time(0.5, lantern_pool_waiting[5m]) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Calls wait for a database connection most of the time.
          runbook: docs/monitoring.md#lanternpoolexhausted

      - alert: LanternEventLoopBusy
        expr: rate(lantern_event_loop_busy_seconds_total[5m]) > 0.9
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: A replica's main thread is busy for over 90% of the time.
          runbook: docs/monitoring.md#lanterneventloopbusy

      - alert: LanternStreamsNearLimit
        expr: lantern_streams_open / lantern_streams_limit > 0.9
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: A replica holds over 90% of the streams that it may.
          runbook: docs/monitoring.md#lanternstreamsnearlimit

      - alert: LanternJobFailing
        expr: |
          max without (instance) (lantern_job_last_run_failed) == 1
          and
          time() - max without (instance) (lantern_job_last_run_timestamp_seconds) < 26 * 3600
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: The job {{ $labels.name }} is failing.
          runbook: docs/monitoring.md#lanternjobfailing

      - alert: LanternJobsStalled
        expr: |
          max without (instance) (lantern_job_wait_seconds) > 900
          or
          time() - max without (instance, name) (lantern_job_last_run_timestamp_seconds) > 900
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Jobs have waited for over 15 minutes.
          runbook: docs/monitoring.md#lanternjobsstalled

      - alert: LanternSendsFailing
        expr: |
          sum without (instance, outcome) (increase(lantern_sends_total{outcome=~"failed|retry"}[30m])) >= 3
          and
          sum without (instance, outcome) (rate(lantern_sends_total{outcome=~"failed|retry"}[30m]))
            / sum without (instance, outcome) (rate(lantern_sends_total[30m])) > 0.25
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Over a quarter of the sends by {{ $labels.channel }} fail.
          runbook: docs/monitoring.md#lanternsendsfailing

      - alert: LanternLedgerUnchecked
        expr: time() - max without (instance) (lantern_ledger_check_timestamp_seconds) > 50 * 3600
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: The ledger has not been checked for over two days.
          runbook: docs/monitoring.md#lanternledgerunchecked

      - alert: LanternBackupOld
        expr: time() - max without (instance) (lantern_backup_timestamp_seconds) > 26 * 3600
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: There is no backup from the last 26 hours.
          runbook: docs/monitoring.md#lanternbackupold

      - alert: LanternAppErrors
        expr: |
          sum without (instance) (increase(lantern_app_failed_loads_total[1h])) >= 10
          and
          sum without (instance) (rate(lantern_app_failed_loads_total[1h]))
            / sum without (instance) (rate(lantern_app_loads_total[1h])) > 0.1
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Over 10% of the app's sampled loads have an error.
          runbook: docs/monitoring.md#lanternapperrors
