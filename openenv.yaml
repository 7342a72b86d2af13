spec_version: 1
name: mailyard
version: 0.1.0
description: Work an inbox through structured actions, or classify mail. Every task is generated from a seed.
type: space
runtime: docker
app: mailyard.server.openenv.asgi:application
port: 7860
validation:
  reward:
    range: [0.0, 1.0]
    oracle_tolerance: 0.0
    floor_margin: 0.3
  resources:
    cpu: 2.0
    memory_mb: 2048
    disk_mb: 2048
    episode_timeout_s: 1800.0
  capabilities:
    verifier:
      kind: reward_channel
  types:
    tags: [email]
