rainbow: {}
sprite: rainbow
