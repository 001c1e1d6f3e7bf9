bomb: {}
sprite: bomb
