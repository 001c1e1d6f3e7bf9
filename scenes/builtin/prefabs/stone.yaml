stone: {}
sprite: stone
