# A whole configuration for one site. The rules expect the job to be named "lantern".
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: lantern
    static_configs:
      # The METRICS_PORT of each replica, and not a load balancer.
      - targets: ['127.0.0.1:9464']
