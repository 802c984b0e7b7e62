# For `promtool test rules`. Each series has one value a minute.
rule_files: [../../../monitoring/alerts.yml]
evaluation_interval: 1m

tests:
  - name: A replica stops answering, and a short restart of another is let pass
    interval: 1m
    input_series:
      - { series: 'up{job="lantern",instance="a"}', values: '1 0x10' }
      - { series: 'up{job="lantern",instance="b"}', values: '1 0 0 1x8' }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternDown", alertstate="firing"})
        eval_time: 3m
        exp_samples: [{ labels: '{instance="a"}', value: 1 }]

  - name: Prometheus has no target
    interval: 1m
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternDown", alertstate="firing"})
        eval_time: 3m
        exp_samples: [{ labels: '{}', value: 1 }]

  - name: One replica loses the database
    interval: 1m
    input_series:
      - { series: 'lantern_database_up{job="lantern",instance="a"}', values: '0x5' }
      - { series: 'lantern_database_up{job="lantern",instance="b"}', values: '1x5' }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternDatabaseDown", alertstate="firing"})
        eval_time: 3m
        exp_samples: [{ labels: '{instance="a"}', value: 1 }]

  - name: Two replicas see a broken ledger, and one alert comes at once
    interval: 1m
    input_series:
      - { series: 'lantern_ledger_broken_rules{job="lantern",instance="a"}', values: '0 2' }
      - { series: 'lantern_ledger_broken_rules{job="lantern",instance="b"}', values: '0 2' }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternLedgerBroken", alertstate="firing"})
        eval_time: 1m
        exp_samples: [{ labels: '{}', value: 1 }]

  - name: Bets fail among many good reads. Refusals and a rare failure do not count
    interval: 1m
    input_series:
      - { series: 'lantern_calls_total{job="lantern",instance="a",call="vendorBet",outcome="ok"}', values: '0+90x20' }
      - {
          series: 'lantern_calls_total{job="lantern",instance="a",call="vendorBet",outcome="server.error"}',
          values: '0+10x20',
        }
      - {
          series: 'lantern_calls_total{job="lantern",instance="a",call="gameList",outcome="ok"}',
          values: '0+100000x20',
        }
      - {
          series: 'lantern_calls_total{job="lantern",instance="a",call="gameList",outcome="server.error"}',
          values: '0+10x20',
        }
      - {
          series: 'lantern_calls_total{job="lantern",instance="a",call="login",outcome="request.rate_limited"}',
          values: '0+50x20',
        }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternCallsFailing", alertstate="firing"})
        eval_time: 15m
        exp_samples: [{ labels: '{call="vendorBet"}', value: 1 }]
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternRefusingCalls", alertstate="firing"})
        eval_time: 15m
        exp_samples: []

  - name: Bets are slow. A fast call, and slow work in the office, do not count
    interval: 1m
    input_series:
      - {
          series: 'lantern_call_duration_seconds_bucket{job="lantern",instance="a",call="vendorBet",le="1"}',
          values: '0+80x20',
        }
      - {
          series: 'lantern_call_duration_seconds_bucket{job="lantern",instance="a",call="vendorBet",le="2.5"}',
          values: '0+100x20',
        }
      - {
          series: 'lantern_call_duration_seconds_bucket{job="lantern",instance="a",call="vendorBet",le="+Inf"}',
          values: '0+100x20',
        }
      - {
          series: 'lantern_call_duration_seconds_count{job="lantern",instance="a",call="vendorBet"}',
          values: '0+100x20',
        }
      - {
          series: 'lantern_call_duration_seconds_bucket{job="lantern",instance="a",call="gameList",le="1"}',
          values: '0+99x20',
        }
      - {
          series: 'lantern_call_duration_seconds_bucket{job="lantern",instance="a",call="gameList",le="2.5"}',
          values: '0+100x20',
        }
      - {
          series: 'lantern_call_duration_seconds_bucket{job="lantern",instance="a",call="gameList",le="+Inf"}',
          values: '0+100x20',
        }
      - {
          series: 'lantern_call_duration_seconds_count{job="lantern",instance="a",call="gameList"}',
          values: '0+100x20',
        }
      - {
          series: 'lantern_call_duration_seconds_bucket{job="lantern",instance="a",call="staffReport",le="1"}',
          values: '0+0x20',
        }
      - {
          series: 'lantern_call_duration_seconds_bucket{job="lantern",instance="a",call="staffReport",le="2.5"}',
          values: '0+100x20',
        }
      - {
          series: 'lantern_call_duration_seconds_bucket{job="lantern",instance="a",call="staffReport",le="+Inf"}',
          values: '0+100x20',
        }
      - {
          series: 'lantern_call_duration_seconds_count{job="lantern",instance="a",call="staffReport"}',
          values: '0+100x20',
        }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternCallsSlow", alertstate="firing"})
        eval_time: 15m
        exp_samples: [{ labels: '{call="vendorBet"}', value: 1 }]

  - name: The queue of passwords fills, and logins are refused
    interval: 1m
    input_series:
      - { series: 'lantern_queue_places_taken{job="lantern",instance="a",queue="passwords"}', values: '95x15' }
      - { series: 'lantern_queue_places_limit{job="lantern",instance="a",queue="passwords"}', values: '100x15' }
      - { series: 'lantern_queue_places_taken{job="lantern",instance="a",queue="other"}', values: '95x15' }
      - { series: 'lantern_queue_places_limit{job="lantern",instance="a",queue="other"}', values: '2000x15' }
      - {
          series: 'lantern_calls_total{job="lantern",instance="a",call="login",outcome="server.busy"}',
          values: '0+20x15',
        }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternQueueFilling", alertstate="firing"})
        eval_time: 12m
        exp_samples: [{ labels: '{instance="a",queue="passwords"}', value: 1 }]
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternRefusingCalls", alertstate="firing"})
        eval_time: 12m
        exp_samples: [{ labels: '{instance="a"}', value: 1 }]

  - name: One replica is overloaded, and the other has a moment of waiting
    interval: 1m
    input_series:
      - { series: 'lantern_pool_waiting{job="lantern",instance="a"}', values: '8x15' }
      - { series: 'lantern_pool_waiting{job="lantern",instance="b"}', values: '0x9 500 0x5' }
      - { series: 'lantern_event_loop_busy_seconds_total{job="lantern",instance="a"}', values: '0+58x15' }
      - { series: 'lantern_event_loop_busy_seconds_total{job="lantern",instance="b"}', values: '0+30x15' }
      - { series: 'lantern_streams_open{job="lantern",instance="a"}', values: '9500x15' }
      - { series: 'lantern_streams_limit{job="lantern",instance="a"}', values: '10000x15' }
      - { series: 'lantern_streams_open{job="lantern",instance="b"}', values: '5000x15' }
      - { series: 'lantern_streams_limit{job="lantern",instance="b"}', values: '10000x15' }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternPoolExhausted", alertstate="firing"})
        eval_time: 15m
        exp_samples: [{ labels: '{instance="a"}', value: 1 }]
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternEventLoopBusy", alertstate="firing"})
        eval_time: 15m
        exp_samples: [{ labels: '{instance="a"}', value: 1 }]
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternStreamsNearLimit", alertstate="firing"})
        eval_time: 15m
        exp_samples: [{ labels: '{instance="a"}', value: 1 }]

  - name: One job keeps failing, one recovers, and one waits
    interval: 1m
    input_series:
      - { series: 'lantern_job_last_run_failed{job="lantern",instance="a",name="reports.roll-up"}', values: '1x30' }
      - {
          series: 'lantern_job_last_run_timestamp_seconds{job="lantern",instance="a",name="reports.roll-up"}',
          values: '0+60x30',
        }
      - {
          series: 'lantern_job_last_run_failed{job="lantern",instance="a",name="rewards.draw-raffles"}',
          values: '1x5 0x25',
        }
      - {
          series: 'lantern_job_last_run_timestamp_seconds{job="lantern",instance="a",name="rewards.draw-raffles"}',
          values: '0+60x30',
        }
      - {
          series: 'lantern_job_wait_seconds{job="lantern",instance="a",name="staff.deliver-message"}',
          values: '0+60x30',
        }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternJobFailing", alertstate="firing"})
        eval_time: 25m
        exp_samples: [{ labels: '{name="reports.roll-up"}', value: 1 }]
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternJobsStalled", alertstate="firing"})
        eval_time: 25m
        exp_samples: [{ labels: '{name="staff.deliver-message"}', value: 1 }]

  - name: No job is queued any more
    interval: 1m
    input_series:
      - {
          series: 'lantern_job_last_run_timestamp_seconds{job="lantern",instance="a",name="reports.roll-up"}',
          values: '0x30',
        }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternJobsStalled", alertstate="firing"})
        eval_time: 25m
        exp_samples: [{ labels: '{}', value: 1 }]

  - name: Every SMS fails. Subscriptions that have ended are no failure
    interval: 1m
    input_series:
      - { series: 'lantern_sends_total{job="lantern",instance="a",channel="sms",outcome="failed"}', values: '0+1x30' }
      - { series: 'lantern_sends_total{job="lantern",instance="a",channel="sms",outcome="sent"}', values: '0x30' }
      - { series: 'lantern_sends_total{job="lantern",instance="a",channel="push",outcome="gone"}', values: '0+50x30' }
      - { series: 'lantern_sends_total{job="lantern",instance="a",channel="push",outcome="retry"}', values: '0+1x30' }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternSendsFailing", alertstate="firing"})
        eval_time: 20m
        exp_samples: [{ labels: '{channel="sms"}', value: 1 }]

  - name: The last backup and the last check were 30 hours ago
    interval: 1m
    input_series:
      - { series: 'lantern_backup_timestamp_seconds{job="lantern",instance="a"}', values: '-100800x130' }
      - { series: 'lantern_ledger_check_timestamp_seconds{job="lantern",instance="a"}', values: '-100800x130' }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternBackupOld", alertstate="firing"})
        eval_time: 2h
        exp_samples: [{ labels: '{}', value: 1 }]
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternLedgerUnchecked", alertstate="firing"})
        eval_time: 2h
        exp_samples: []

  - name: The last backup is fresh, and the last check was three days ago
    interval: 1m
    input_series:
      - { series: 'lantern_backup_timestamp_seconds{job="lantern",instance="a"}', values: '0x130' }
      - { series: 'lantern_ledger_check_timestamp_seconds{job="lantern",instance="a"}', values: '-252000x130' }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternBackupOld", alertstate="firing"})
        eval_time: 2h
        exp_samples: []
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternLedgerUnchecked", alertstate="firing"})
        eval_time: 2h
        exp_samples: [{ labels: '{}', value: 1 }]

  - name: A fifth of the loads have an error
    interval: 1m
    input_series:
      - { series: 'lantern_app_loads_total{job="lantern",instance="a"}', values: '0+10x60' }
      - { series: 'lantern_app_failed_loads_total{job="lantern",instance="a"}', values: '0+2x60' }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternAppErrors", alertstate="firing"})
        eval_time: 40m
        exp_samples: [{ labels: '{}', value: 1 }]

  - name: One load in twenty has an error
    interval: 1m
    input_series:
      - { series: 'lantern_app_loads_total{job="lantern",instance="a"}', values: '0+20x60' }
      - { series: 'lantern_app_failed_loads_total{job="lantern",instance="a"}', values: '0+1x60' }
    promql_expr_test:
      - expr: count without (alertname, alertstate, job, severity) (ALERTS{alertname="LanternAppErrors", alertstate="firing"})
        eval_time: 40m
        exp_samples: []
